# Each module may use only those above it. The first three need LibTorch alone.
sonograde_module(base PUBLIC nlohmann_json::nlohmann_json PRIVATE OpenMP::OpenMP_CXX)
target_compile_definitions(sonograde_base PRIVATE SONOGRADE_VERSION="${PROJECT_VERSION}")
sonograde_module(nn PUBLIC sonograde_base PRIVATE torch OpenMP::OpenMP_CXX)
sonograde_module(training PUBLIC sonograde_nn PRIVATE torch torch_gpu ${CMAKE_DL_LIBS})
if(SONOGRADE_TORCH_ONLY)
    return()
endif()

sonograde_module(files PUBLIC sonograde_base PRIVATE Qt6::Core Qt6::Network OpenSSL::Crypto)
sonograde_module(tables PUBLIC sonograde_base PRIVATE Qt6::Core ${ZIP_LIBRARY})
sonograde_module(stats PUBLIC sonograde_base PRIVATE Eigen3::Eigen Boost::headers)
sonograde_module(imaging
    PUBLIC sonograde_base opencv_core
    PRIVATE sonograde_files Qt6::Core opencv_imgcodecs DCMTK::dcmdata)
# The parsers, which only the helper process loads.
sonograde_module(imaging/parse
    PUBLIC sonograde_imaging
    PRIVATE sonograde_files Qt6::Core opencv_imgcodecs opencv_imgproc ${FFMPEG_LIBRARIES} ${WEBP_LIBRARIES}
            DCMTK::dcmdata DCMTK::dcmjpeg DCMTK::dcmjpls ${ZIP_LIBRARY})
sonograde_module(preprocess
    PUBLIC sonograde_imaging
    PRIVATE sonograde_nn sonograde_files opencv_imgcodecs opencv_imgproc)
sonograde_module(anatomy PUBLIC sonograde_preprocess PRIVATE sonograde_stats opencv_imgproc)
sonograde_module(assessment
    PUBLIC sonograde_nn sonograde_anatomy sonograde_stats
    PRIVATE sonograde_files sonograde_tables Qt6::Core opencv_imgproc)
sonograde_module(labels PUBLIC sonograde_assessment sonograde_tables)
sonograde_module(cohort
    PUBLIC sonograde_labels sonograde_training
    PRIVATE sonograde_files Qt6::Core Boost::headers opencv_imgproc)
sonograde_module(evaluation PUBLIC sonograde_cohort Qt6::Core)
sonograde_module(library
    PUBLIC sonograde_labels
    PRIVATE sonograde_files sonograde_tables Qt6::Sql opencv_imgproc ${ZIP_LIBRARY})
sonograde_module(annotation PUBLIC sonograde_library sonograde_cohort PRIVATE sonograde_files Qt6::Core)
sonograde_module(jobs PUBLIC sonograde_library sonograde_cohort PRIVATE sonograde_files Qt6::Core)
sonograde_module(exchange
    PUBLIC sonograde_library
    PRIVATE sonograde_files sonograde_tables Qt6::Core opencv_imgproc
            DCMTK::dcmdata DCMTK::dcmnet DCMTK::dcmtls OpenSSL::SSL)
sonograde_module(report NAME sonograde_report_core
    PUBLIC sonograde_exchange
    PRIVATE sonograde_files Qt6::Core opencv_imgproc DCMTK::dcmdata ${DCMSR_LIBRARY})
sonograde_module(tasks SUBFOLDERS
    PUBLIC sonograde_evaluation
    PRIVATE sonograde_files opencv_imgproc ${MATIO_LIBRARY})
