# Each module may use only those above it. common, charts and report need no OpenGL.
set(CMAKE_AUTOMOC ON)

sonograde_module(common PUBLIC sonograde_library Qt6::Widgets PRIVATE sonograde_files opencv_imgproc)
file(GLOB theme CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/icons/*.svg" "${PROJECT_SOURCE_DIR}/resources/theme/*.qss")
qt_add_resources(sonograde_common theme
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${theme})

sonograde_module(charts PUBLIC sonograde_common sonograde_evaluation PRIVATE qcustomplot Qt6::Svg)
sonograde_module(report PUBLIC sonograde_charts sonograde_report_core)

set(vtk_modules
    VTK::CommonCore VTK::CommonDataModel VTK::GUISupportQt VTK::RenderingCore VTK::RenderingOpenGL2)
sonograde_module(viewer PUBLIC sonograde_common PRIVATE ${vtk_modules} opencv_imgproc)
vtk_module_autoinit(TARGETS sonograde_viewer MODULES ${vtk_modules})

sonograde_module(studies PUBLIC sonograde_common sonograde_annotation PRIVATE sonograde_jobs)
sonograde_module(exchange NAME sonograde_exchange_ui PUBLIC sonograde_report PRIVATE sonograde_files)
sonograde_module(present
    PUBLIC sonograde_studies sonograde_viewer
    PRIVATE sonograde_charts sonograde_files Qt6::Svg opencv_videoio)
sonograde_module(tasks NAME sonograde_tasks_ui SUBFOLDERS
    PUBLIC sonograde_studies sonograde_tasks PRIVATE sonograde_files)
sonograde_module(review PUBLIC sonograde_present sonograde_tasks_ui PRIVATE sonograde_charts opencv_imgproc)
sonograde_module(annotate PUBLIC sonograde_review PRIVATE sonograde_evaluation opencv_imgproc)
sonograde_module(train PUBLIC sonograde_tasks_ui sonograde_jobs PRIVATE sonograde_charts sonograde_files)
sonograde_module(evaluate PUBLIC sonograde_train sonograde_report PRIVATE sonograde_files)
sonograde_module(shell PUBLIC sonograde_annotate sonograde_evaluate PRIVATE sonograde_exchange_ui sonograde_files)

# `cmake --build build --target update_translations` refreshes the files in translations/.
file(GLOB_RECURSE translatable CONFIGURE_DEPENDS *.cpp *.h
    "${PROJECT_SOURCE_DIR}/app/workstation/*" "${PROJECT_SOURCE_DIR}/core/*")
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
list(FILTER translations EXCLUDE REGEX "_en\\.ts$") # It holds only plurals.
qt_add_translations(sonograde_common
    PLURALS_TS_FILE "${PROJECT_SOURCE_DIR}/translations/sonograde_en.ts"
    TS_FILES ${translations}
    SOURCE_TARGETS sonograde_common
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}"
    SOURCES ${translatable}
    LUPDATE_OPTIONS -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=TEXT
    IMMEDIATE_CALL)
