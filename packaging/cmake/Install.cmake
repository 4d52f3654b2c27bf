# `cmake --install` copies the build folder's layout. Our libraries get a folder of their own, and
# find everything else in the prefix that they are installed into.
get_property(modules GLOBAL PROPERTY SONOGRADE_MODULES)
set(programs sonograde sonograde-workstation sonograde-fit)
install(TARGETS ${modules} LIBRARY DESTINATION lib/sonograde)
install(TARGETS ${programs} RUNTIME DESTINATION bin)
install(TARGETS sonograde-decode RUNTIME DESTINATION libexec)

install(DIRECTORY resources/recipes resources/overlays models "${SONOGRADE_SHARE}/demo"
    DESTINATION share/sonograde)
install(FILES "${SONOGRADE_SHARE}/models/demo" "${SONOGRADE_SHARE}/models/demo-gallbladder"
    DESTINATION share/sonograde/models)
install(FILES README.md CHANGELOG.md LICENSE packaging/THIRD-PARTY.md DESTINATION share/doc/sonograde)
install(DIRECTORY docs DESTINATION share/doc/sonograde)
install(FILES resources/icons/sonograde.svg DESTINATION share/icons/hicolor/scalable/apps)
# A launcher has no environment, so the entry names its files in full.
install(CODE "configure_file(\"${PROJECT_SOURCE_DIR}/packaging/sonograde.desktop.in\"
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/share/applications/sonograde.desktop\" @ONLY)")
