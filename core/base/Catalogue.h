// Every error and reason: its enumerator, its stable code, and the sentence that users read.
// A sentence names the cause and the remedy. %1, %2, … are the arguments; a file comes first.
// It has no include guard: it is read once for the enumerators and once for the sentences.
// clang-format off

#ifndef Q_MOC_RUN // Qt's moc cannot follow nested includes inside an enumeration.
#include "core/base/reasons/Files.h"
#include "core/base/reasons/Input.h"
#include "core/base/reasons/Library.h"
#include "core/base/reasons/Archives.h"
#include "core/base/reasons/Tables.h"
#include "core/base/reasons/Training.h"
#include "core/base/reasons/Results.h"
#endif
