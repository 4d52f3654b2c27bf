sonograde_program(sonograde-fit fit sonograde_training)
if(SONOGRADE_TORCH_ONLY)
    return()
endif()

sonograde_program(sonograde-decode decode sonograde_imaging_parse)
set_target_properties(sonograde-decode PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")

sonograde_program(sonograde runner
    sonograde_samples sonograde_files CLI11::CLI11 indicators::indicators Qt6::Core)
add_dependencies(sonograde sonograde-decode)

file(MAKE_DIRECTORY "${SONOGRADE_SHARE}/models")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/recipes" "${SONOGRADE_SHARE}/recipes" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/models/liver" "${SONOGRADE_SHARE}/models/liver" SYMBOLIC)
