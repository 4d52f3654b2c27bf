# Unusual and damaged files of each format, read through the helper process.
add_library(test_tools STATIC support/Tools.cpp)
target_link_libraries(test_tools PUBLIC test_support sonograde_files)
sonograde_test(clips SOURCES core/ClipsTest.cpp LINK test_tools opencv_videoio)
sonograde_test(unusual_files SOURCES core/UnusualFilesTest.cpp
    LINK test_tools DCMTK::dcmimage DCMTK::dcmjpeg DCMTK::dcmjpls ${ZIP_LIBRARY})
sonograde_test(headers SOURCES cli/HeadersTest.cpp LINK test_tools sonograde_exchange ${ZIP_LIBRARY})
