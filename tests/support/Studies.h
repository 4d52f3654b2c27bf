#pragma once

#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"

#include <format>

namespace sonograde::test {

struct Visit
{
    std::string name = "Doe^Jane";
    std::string id = "P-100";
    int study = 1;
    std::string date = "20260301";
    std::string age = "050Y";
};

/// A small still of that visit, whose pixels no other `number` or study has.
inline std::filesystem::path writeStill(const std::filesystem::path &folder, const Visit &visit,
                                        int number)
{
    std::filesystem::create_directories(folder);
    return DicomBuilder({64, 48}, "MONOCHROME2")
        .set(DCM_SpecificCharacterSet, "ISO_IR 192")
        .set(DCM_PatientName, visit.name)
        .set(DCM_PatientID, visit.id)
        .set(DCM_PatientAge, visit.age)
        .set(DCM_StudyDate, visit.date)
        .set(DCM_Manufacturer, "Acme")
        .set(DCM_StudyInstanceUID, std::format("2.25.{}", visit.study))
        .set(DCM_InstanceNumber, std::to_string(number))
        .pixels(speckle({64, 48}, 100 * visit.study + number))
        .save(folder / std::format("{}-{}.dcm", visit.study, number));
}

} // namespace sonograde::test
