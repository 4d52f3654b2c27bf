#pragma once

#include "ui/common/Theme.h"
#include "ui/viewer/Viewer.h"

#include <QApplication>
#include <QTest>

/// Starts a test as the workstation starts, in English.
#define WINDOW_TEST_MAIN(Test)                                                                     \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        qputenv("LANGUAGE", "en_US");                                                              \
        qputenv("LC_ALL", "C.UTF-8");                                                              \
        sonograde::Viewer::chooseSurfaceFormat();                                                  \
        QApplication application(argc, argv);                                                      \
        sonograde::theme::apply(application);                                                      \
        Test test;                                                                                 \
        return QTest::qExec(&test, argc, argv);                                                    \
    }
