sonograde_program(sonograde-fit fit sonograde_training)
if(SONOGRADE_TORCH_ONLY)
    return()
endif()

sonograde_program(sonograde-decode decode sonograde_imaging_parse)
set_target_properties(sonograde-decode PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")

sonograde_program(sonograde runner
    sonograde_tasks sonograde_annotation sonograde_jobs sonograde_report sonograde_files
    CLI11::CLI11 indicators::indicators)
add_dependencies(sonograde sonograde-decode)

file(MAKE_DIRECTORY "${SONOGRADE_SHARE}/models")
foreach(folder recipes overlays)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/${folder}" "${SONOGRADE_SHARE}/${folder}" SYMBOLIC)
endforeach()
foreach(model anatomy gallbladder li-steatosis liver qualifying viewpoint)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/models/${model}" "${SONOGRADE_SHARE}/models/${model}"
        SYMBOLIC)
endforeach()

sonograde_program(sonograde-workstation workstation sonograde_shell sonograde_viewer)
add_dependencies(sonograde-workstation sonograde-decode)

# The demo is made by the runner, from the bundled network, so it cannot fall out of step with it.
# Relinking the runner alone does not make it again.
file(GLOB demo_inputs CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/core/tasks/samples/*" "${PROJECT_SOURCE_DIR}/core/preprocess/*"
    "${PROJECT_SOURCE_DIR}/core/cohort/*" "${PROJECT_SOURCE_DIR}/core/anatomy/*"
    "${PROJECT_SOURCE_DIR}/models/liver/model.json" "${PROJECT_SOURCE_DIR}/models/anatomy/model.json"
    "${PROJECT_SOURCE_DIR}/resources/recipes/demo*.json"
    "${PROJECT_SOURCE_DIR}/resources/overlays/*.safetensors")
add_custom_command(OUTPUT "${SONOGRADE_SHARE}/demo/scanners.csv"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${SONOGRADE_SHARE}/demo"
    COMMAND sonograde samples demo --out "${SONOGRADE_SHARE}/demo"
    DEPENDS ${demo_inputs}
    COMMENT "Simulating the demo's patients and fitting its model"
    USES_TERMINAL VERBATIM)
add_custom_target(demo ALL DEPENDS "${SONOGRADE_SHARE}/demo/scanners.csv")
file(CREATE_LINK ../demo/model "${SONOGRADE_SHARE}/models/demo" SYMBOLIC)
file(CREATE_LINK ../demo/gallbladder-model "${SONOGRADE_SHARE}/models/demo-gallbladder" SYMBOLIC)
