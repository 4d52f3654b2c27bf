# How every target of ours is declared. The build folder has the layout of an installation, so the
# programs find their helper and their data in the same way in both.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# A search path that is to be rewritten at installation is padded with empty entries, and the loader
# takes those for the working folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/sonograde;$ORIGIN/../lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(SONOGRADE_SHARE "${PROJECT_BINARY_DIR}/share/sonograde")

add_library(sonograde_options INTERFACE)
target_include_directories(sonograde_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(sonograde_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
target_link_options(sonograde_options INTERFACE LINKER:--as-needed)
# Assertions in other people's headers would carry the builder's home folder into a package.
foreach(prefix ${CMAKE_PREFIX_PATH})
    target_compile_options(sonograde_options INTERFACE "-fmacro-prefix-map=${prefix}/=")
endforeach()
if(SONOGRADE_SANITIZE)
    set(sanitizers -fsanitize=${SONOGRADE_SANITIZE} -fno-sanitize-recover=all)
    target_compile_options(sonograde_options INTERFACE ${sanitizers})
    target_link_options(sonograde_options INTERFACE ${sanitizers})
endif()

# A shared library from the sources of one folder. --no-undefined makes a call into a library that
# it does not name fail the build.
function(sonograde_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SUBFOLDERS" "NAME" "PUBLIC;PRIVATE")
    string(REPLACE "/" "_" name "sonograde_${folder}")
    if(arg_NAME) # For a folder of ui/ that has a namesake in core/.
        set(name ${arg_NAME})
    endif()
    set(search GLOB)
    if(arg_SUBFOLDERS)
        set(search GLOB_RECURSE)
    endif()
    file(${search} sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    add_library(${name} SHARED ${sources})
    target_link_libraries(${name} PUBLIC sonograde_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN;$ORIGIN/..")
    set_property(GLOBAL APPEND PROPERTY SONOGRADE_MODULES ${name})
endfunction()

function(sonograde_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE sonograde_options ${ARGN})
endfunction()
