#include "core/tasks/samples/BiopsyFile.h"

#include "core/base/Error.h"

#include <matio.h>
#include <opencv2/core.hpp>

#include <map>
#include <memory>

namespace sonograde {
namespace {

/// A view of a real, numeric array as one row, in MATLAB's order. Empty for any other.
cv::Mat numbersOf(const matvar_t *array)
{
    static const std::map<matio_classes, int> depths{{MAT_C_UINT8, CV_8U},   {MAT_C_INT8, CV_8S},
                                                     {MAT_C_UINT16, CV_16U}, {MAT_C_INT16, CV_16S},
                                                     {MAT_C_INT32, CV_32S},  {MAT_C_SINGLE, CV_32F},
                                                     {MAT_C_DOUBLE, CV_64F}};
    if (!array || !array->data || array->isComplex || !depths.contains(array->class_type))
        return {};
    return {1, static_cast<int>(array->nbytes / array->data_size), depths.at(array->class_type),
            array->data};
}

/// MATLAB's first index runs fastest, so the frames lie interleaved, and each is transposed.
std::vector<cv::Mat> framesOf(const matvar_t &images)
{
    cv::Mat levels;
    numbersOf(&images).convertTo(levels, CV_8U);
    const int pixels = static_cast<int>(images.dims[1] * images.dims[2]);
    const cv::Mat byFrame = levels.reshape(1, pixels).t();
    std::vector<cv::Mat> frames;
    frames.reserve(byFrame.rows);
    for (int frame = 0; frame < byFrame.rows; ++frame)
        frames.emplace_back(byFrame.row(frame).reshape(1, static_cast<int>(images.dims[2])).t());
    return frames;
}

} // namespace

std::vector<BiopsyPatient> readBiopsyFile(const std::filesystem::path &file)
{
    const auto require = [&](bool condition) {
        if (!condition)
            throw Error(Code::NotTheCohort, file,
                        TEXT("Cause", "it has no struct data with id, fat and images"));
    };
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> mat(Mat_Open(file.c_str(), MAT_ACC_RDONLY),
                                                           Mat_Close);
    const std::unique_ptr<matvar_t, decltype(&Mat_VarFree)> data(
        mat ? Mat_VarRead(mat.get(), "data") : nullptr, Mat_VarFree);
    require(data && data->class_type == MAT_C_STRUCT && data->rank == 2);

    std::vector<BiopsyPatient> patients;
    for (std::size_t i = 0; i < data->dims[0] * data->dims[1]; ++i) {
        const auto number = [&](const char *name) {
            const cv::Mat values = numbersOf(Mat_VarGetStructFieldByName(data.get(), name, i));
            require(values.total() == 1);
            return cv::sum(values)[0];
        };
        const matvar_t *images = Mat_VarGetStructFieldByName(data.get(), "images", i);
        require(!numbersOf(images).empty() && images->rank == 3);
        patients.push_back({cvRound(number("id")), number("fat"), framesOf(*images)});
    }
    return patients;
}

} // namespace sonograde
