#include "core/assessment/TrainingImages.h"

#include "core/base/File.h"
#include "core/base/Names.h"

#include <fstream>
#include <iterator>

namespace sonograde {

/// 48 bits: a million images against a million others meet by chance once in 300 such trials.
constexpr std::size_t digits = 12;

TrainingImages::TrainingImages(const std::filesystem::path &model)
{
    std::ifstream list(model / fileName);
    m_known.insert(std::istream_iterator<std::string>(list), {});
}

void TrainingImages::add(const std::string &fingerprint)
{
    m_known.insert(fingerprint.substr(0, digits));
}

bool TrainingImages::contains(const std::string &fingerprint) const
{
    return m_known.contains(fingerprint.substr(0, digits));
}

void TrainingImages::save(const std::filesystem::path &model) const
{
    writeFile(model / fileName, joined(m_known, "\n") + '\n');
}

} // namespace sonograde
