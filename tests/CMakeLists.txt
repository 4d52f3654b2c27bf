# One program for each module. `tests` builds them all.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_custom_target(tests)

function(sonograde_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SCREEN;SLOW" "" "SOURCES;LINK")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${arg_LINK})
    target_compile_definitions(test_${name} PRIVATE SONOGRADE_SOURCE="${source_from_build}")
    target_compile_options(test_${name} PRIVATE -O1) # Tests take longer to build than to run.
    # Support.cpp adds the tasks as a test starts, so it is needed even where nothing calls it.
    set_property(TARGET test_${name} PROPERTY LINK_LIBRARY_OVERRIDE_test_support WHOLE_ARCHIVE)
    add_dependencies(tests test_${name})
    if(arg_SCREEN)
        set(launcher "${PROJECT_SOURCE_DIR}/packaging/scripts/with-screen")
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "RC_PARAMS=seed=1;QTEST_FUNCTION_TIMEOUT=900000")
    if(arg_SLOW)
        set_tests_properties(${name} PROPERTIES
            LABELS slow TIMEOUT 14400 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=14400000)
    endif()
endfunction()
# Relative, so that clones share compiled tests through ccache.
file(RELATIVE_PATH source_from_build "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PROJECT_SOURCE_DIR}")

# These four run on a machine that has only LibTorch, so they do without Qt Test.
sonograde_test(base SOURCES core/BaseTest.cpp LINK sonograde_base)
sonograde_test(nn SOURCES core/NnTest.cpp LINK sonograde_nn torch)
sonograde_test(fast_path SOURCES core/FastPathTest.cpp LINK sonograde_nn torch)
sonograde_test(training SOURCES core/TrainingTest.cpp LINK sonograde_training torch)
if(SONOGRADE_TORCH_ONLY)
    return()
endif()

set(CMAKE_AUTOMOC ON)
find_package(rapidcheck REQUIRED)
add_library(test_support STATIC support/Support.cpp support/Pictures.cpp support/DicomBuilder.cpp)
target_link_libraries(test_support PUBLIC
    sonograde_tasks Qt6::Test opencv_imgcodecs opencv_imgproc DCMTK::dcmdata)
target_compile_definitions(test_support PRIVATE SONOGRADE_SOURCE="${source_from_build}")
add_dependencies(tests sonograde sonograde-fit sonograde-overlays demo)

sonograde_test(files SOURCES core/FilesTest.cpp LINK test_support sonograde_files Qt6::Network)
sonograde_test(tables SOURCES core/TablesTest.cpp LINK test_support sonograde_tables rapidcheck)
sonograde_test(workbook SOURCES core/WorkbookTest.cpp LINK test_support sonograde_tables ${ZIP_LIBRARY})
sonograde_test(stats SOURCES core/StatsTest.cpp LINK test_support sonograde_stats)
sonograde_test(stats_oracle SOURCES core/StatsOracleTest.cpp LINK test_support sonograde_stats)
sonograde_test(coverage SOURCES core/CoverageTest.cpp LINK test_support sonograde_stats)
sonograde_test(imaging SOURCES core/ImagingTest.cpp
    LINK test_support opencv_videoio rapidcheck ${ZIP_LIBRARY})
sonograde_test(parse SOURCES core/ParseTest.cpp
    LINK test_support sonograde_imaging_parse opencv_videoio
         DCMTK::dcmimage DCMTK::dcmjpeg DCMTK::dcmjpls)

sonograde_test(preprocess SOURCES core/PreprocessTest.cpp
    LINK test_support sonograde_preprocess sonograde_tables rapidcheck)
sonograde_test(overlays SOURCES core/OverlaysTest.cpp LINK test_support sonograde_preprocess Qt6::Gui)
sonograde_test(anatomy SOURCES core/AnatomyTest.cpp LINK test_support)
sonograde_test(assessment SOURCES core/AssessmentTest.cpp LINK test_support sonograde_assessment)
sonograde_test(gallbladder SOURCES core/GallbladderTest.cpp LINK test_support sonograde_assessment)
sonograde_test(cohort SOURCES core/CohortTest.cpp LINK test_support sonograde_cohort)
sonograde_test(evaluation SOURCES core/EvaluationTest.cpp LINK test_support sonograde_evaluation)
sonograde_test(library SOURCES core/LibraryTest.cpp
    LINK test_support sonograde_library sonograde_cohort sonograde_files Qt6::Sql ${ZIP_LIBRARY})
sonograde_test(annotation SOURCES core/AnnotationTest.cpp LINK test_support sonograde_annotation sonograde_files)
sonograde_test(measurement SOURCES core/MeasurementTest.cpp LINK test_support sonograde_library)
sonograde_test(samples SOURCES core/SamplesTest.cpp LINK test_support sonograde_files)
sonograde_test(cli SOURCES cli/RunnerTest.cpp LINK test_support sonograde_tables)

sonograde_test(evaluate SOURCES cli/EvaluateTest.cpp LINK test_support sonograde_report)
sonograde_test(infant SOURCES cli/InfantTest.cpp LINK test_support sonograde_tables)
sonograde_test(gate SOURCES cli/GateTest.cpp LINK test_support sonograde_preprocess)
sonograde_test(abdomen SOURCES cli/AbdomenTest.cpp LINK test_support)
sonograde_test(jobs SOURCES cli/JobsTest.cpp LINK test_support sonograde_nn sonograde_tables)

# Unusual and damaged files of each format, read through the helper process.
add_library(test_tools STATIC support/Tools.cpp)
target_link_libraries(test_tools PUBLIC test_support sonograde_files)
sonograde_test(clips SOURCES core/ClipsTest.cpp LINK test_tools opencv_videoio)
sonograde_test(unusual_files SOURCES core/UnusualFilesTest.cpp
    LINK test_tools DCMTK::dcmimage DCMTK::dcmjpeg DCMTK::dcmjpls ${ZIP_LIBRARY})
sonograde_test(headers SOURCES cli/HeadersTest.cpp LINK test_tools sonograde_report_core ${ZIP_LIBRARY})

add_library(test_loopback MODULE support/Loopback.cpp)
add_library(test_archives STATIC support/RealArchive.cpp)
target_link_libraries(test_archives PUBLIC test_tools Qt6::Network)
add_dependencies(test_archives test_loopback)
sonograde_test(deidentify SOURCES cli/DeidentifyTest.cpp LINK test_archives sonograde_tables)
sonograde_test(burned_in SOURCES cli/BurnedInTest.cpp LINK test_tools)
sonograde_test(results SOURCES cli/ResultsTest.cpp LINK test_archives sonograde_report)
sonograde_test(whole_study SOURCES cli/WholeStudyTest.cpp LINK test_archives sonograde_tables)
add_library(test_network_disk MODULE support/NetworkDisk.cpp)
sonograde_test(nothing_lost SOURCES cli/NothingLostTest.cpp LINK test_archives sonograde_tables)
add_dependencies(test_nothing_lost test_network_disk)
sonograde_test(released_formats SOURCES core/ReleasedFormatsTest.cpp
    LINK test_archives sonograde_library sonograde_exchange sonograde_tables Qt6::Sql)
sonograde_test(one_result SOURCES cli/OneResultTest.cpp LINK test_tools sonograde_annotation sonograde_exchange rapidcheck)
sonograde_test(third_task SOURCES core/ThirdTaskTest.cpp LINK test_tools sonograde_annotation sonograde_report)
sonograde_test(pacs SOURCES cli/PacsTest.cpp LINK test_archives)
sonograde_test(pacs_faults
    SOURCES cli/PacsFaultsTest.cpp support/ScriptedArchive.cpp support/Loopback.cpp
    LINK test_archives DCMTK::dcmnet)
sonograde_test(exchange_dialogs
    SOURCES ui/ExchangeDialogsTest.cpp support/ScriptedArchive.cpp support/Loopback.cpp
    LINK test_archives sonograde_exchange_ui sonograde_tables DCMTK::dcmnet)
sonograde_test(parts SOURCES cli/PartsTest.cpp support/Slurm.cpp LINK test_archives sonograde_tables)
add_test(NAME slurm COMMAND test_parts)
set_tests_properties(slurm PROPERTIES LABELS slow ENVIRONMENT SONOGRADE_TEST_SLURM=1)

add_library(test_publisher STATIC support/Publisher.cpp)
target_link_libraries(test_publisher PUBLIC test_support sonograde_files Qt6::Network ${MATIO_LIBRARY})
sonograde_test(public_cohorts SOURCES cli/PublicCohortsTest.cpp LINK test_publisher sonograde_tables)
sonograde_test(manual SOURCES cli/ManualTest.cpp LINK test_publisher test_archives sonograde_tables)
add_test(NAME orthanc COMMAND test_pacs)
set_tests_properties(orthanc PROPERTIES LABELS slow ENVIRONMENT SONOGRADE_TEST_ORTHANC=1)

sonograde_test(studies SOURCES ui/StudiesTest.cpp LINK test_support sonograde_studies sonograde_files)
sonograde_test(viewer SCREEN SOURCES ui/ViewerTest.cpp LINK test_support sonograde_viewer)
sonograde_test(durability SOURCES ui/DurabilityTest.cpp LINK test_support sonograde_studies)
add_test(NAME kills COMMAND test_durability nothingConfirmedIsLostToAKill)
set_tests_properties(kills PROPERTIES LABELS slow TIMEOUT 14400
    ENVIRONMENT "SONOGRADE_KILLS=100;QTEST_FUNCTION_TIMEOUT=14400000")

add_library(test_driver STATIC support/Driver.cpp)
target_link_libraries(test_driver PUBLIC test_support sonograde_shell sonograde_files)
add_dependencies(tests sonograde-workstation)
sonograde_test(window SCREEN SOURCES ui/WindowTest.cpp LINK test_driver)
sonograde_test(sonographer SCREEN SOURCES ui/SonographerTest.cpp LINK test_driver)
sonograde_test(speaker SCREEN SOURCES ui/SpeakerTest.cpp LINK test_driver opencv_videoio)
sonograde_test(hospital SCREEN SOURCES ui/HospitalTest.cpp LINK test_driver test_archives sonograde_exchange_ui)
sonograde_test(signed SCREEN SOURCES ui/SignedTest.cpp LINK test_driver test_archives)
sonograde_test(newcomer SCREEN SOURCES ui/NewcomerTest.cpp LINK test_driver test_publisher)
sonograde_test(language SCREEN SOURCES ui/LanguageTest.cpp LINK test_driver)
sonograde_test(researcher SCREEN SOURCES ui/ResearcherTest.cpp LINK test_driver)
sonograde_test(marked_scan SCREEN SOURCES ui/MarkedScanTest.cpp LINK test_driver)
sonograde_test(see_the_liver SCREEN SOURCES ui/SeeTheLiverTest.cpp LINK test_driver)
sonograde_test(real_journey SCREEN SLOW SOURCES slow/RealJourneyTest.cpp LINK test_driver)
sonograde_test(responsiveness SCREEN SLOW SOURCES slow/WindowBenchmark.cpp LINK test_driver Qt6::Sql)

sonograde_test(retraining SLOW SOURCES slow/RetrainingTest.cpp LINK test_support sonograde_tables)
sonograde_test(site SLOW SOURCES slow/SiteTest.cpp LINK test_support sonograde_tables)
sonograde_test(benchmark SLOW SOURCES slow/StatisticsBenchmark.cpp LINK test_support)
sonograde_test(scale SLOW SOURCES slow/ScaleTest.cpp LINK test_support)

add_test(NAME package COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/slow/package")
set_tests_properties(package PROPERTIES LABELS slow TIMEOUT 3600)

add_executable(bench_inference bench/Inference.cpp)
target_link_libraries(bench_inference PRIVATE sonograde_nn)
add_dependencies(tests bench_inference)

# `./run test --slow` builds and runs this under the sanitizers.
add_executable(fuzz_parsers slow/FuzzParsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE
    test_support sonograde_imaging_parse sonograde_nn sonograde_tables ${ZIP_LIBRARY})
add_dependencies(tests fuzz_parsers)
