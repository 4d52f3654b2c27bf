#pragma once

#include "tests/support/Support.h"

#include <QThread>
#include <opencv2/core/mat.hpp>

#include <map>
#include <mutex>

namespace sonograde::test {

/// Serves made-up cohorts of the published form on the loopback interface, under the publishers'
/// paths, as SONOGRADE_SAMPLES_MIRROR. That stays set, so no later test can reach a publisher.
class Publisher : private QThread
{
public:
    static constexpr int livers = 4;
    static constexpr int frames = 3;
    static constexpr std::array<double, livers> fat{0, 5, 40, 85};
    static constexpr auto matPath =
        "/records/1009146/files/dataset_liver_bmodes_steatosis_assessment_IJCARS.mat";
    static constexpr auto infantsPath =
        "/youngyzzZ/Sonographic-Gallbladder-Images-for-BA-Diagnosis/"
        "e5ea0d7e1d2e7e626d2e0ab22257aaefb2fd70df/data/training_data/";
    static cv::Mat frame(int patient, int index);

    Publisher();
    ~Publisher() override;
    Publisher(const Publisher &) = delete;
    Publisher &operator=(const Publisher &) = delete;

    std::string liverChecksum() const;
    std::string infantsChecksum() const;
    /// Each as its path, then any range after a space. It forgets them.
    std::vector<std::string> requests();

    /// By path. Change them only between downloads.
    std::map<std::string, std::string> files;
    /// If not zero, the connection drops after so many bytes of a body.
    std::atomic<std::size_t> dropAfter = 0;
    std::atomic<bool> servesRanges = true;

private:
    void run() override;
    QByteArray answer(const QByteArray &request);

    std::atomic<int> m_port = 0;
    std::mutex m_mutex;
    std::vector<std::string> m_requests;
};

} // namespace sonograde::test
