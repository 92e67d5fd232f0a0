# Installs the program. Where the system does not provide Qt, its libraries and QML modules go along.
option(CONSTRAINT_LAB_BUNDLE "Build an application bundle on macOS" OFF)
if(WIN32 OR (APPLE AND CONSTRAINT_LAB_BUNDLE))
    set(usually_deploys ON)
endif()
option(CONSTRAINT_LAB_DEPLOY_QT "Install Qt along with the program; it needs Qt 6.5" ${usually_deploys})

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(plugins [[${QT_DEPLOY_PLUGINS_DIR}]])
set_target_properties(constraint-lab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(APPLE AND (CONSTRAINT_LAB_BUNDLE OR CONSTRAINT_LAB_DEPLOY_QT)) # Qt deploys only into a bundle
    set(bundle constraint-lab.app)
    set(plugins ${bundle}/Contents/PlugIns)
    configure_file(${packaging}/macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(constraint-lab PROPERTIES
        MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
    target_sources(constraint-lab PRIVATE ${packaging}/macos/constraint-lab.icns)
    set_source_files_properties(${packaging}/macos/constraint-lab.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
elseif(WIN32)
    target_sources(constraint-lab PRIVATE ${packaging}/windows/constraint-lab.rc)
endif()
if(MSVC)
    target_sources(constraint-lab PRIVATE ${packaging}/windows/constraint-lab.manifest)
endif()
install(TARGETS constraint-lab BUNDLE DESTINATION . COMPONENT program RUNTIME COMPONENT program)

if(CONSTRAINT_LAB_DEPLOY_QT AND Qt6_VERSION VERSION_LESS 6.5)
    message(WARNING "Qt ${Qt6_VERSION} cannot be installed along with the program; that needs Qt 6.5")
elseif(CONSTRAINT_LAB_DEPLOY_QT)
    # Qt finds the modules to take along from the imports of the program's own QML module.
    set_source_files_properties(${packaging}/Imports.qml PROPERTIES QT_RESOURCE_ALIAS Imports.qml)
    qt_add_qml_module(constraint-lab URI Deployment RESOURCE_PREFIX /qt/qml NO_CACHEGEN QML_FILES ${packaging}/Imports.qml)
    if(NOT APPLE AND NOT WIN32)
        set_target_properties(constraint-lab PROPERTIES
            INSTALL_RPATH_USE_LINK_PATH OFF INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
    endif()
    # Qt takes only the desktop's platform along, but plot and sweep draw without a display.
    install(CODE "include(\"${QT_DEPLOY_SUPPORT}\")" COMPONENT program) # which knows the plugins' folder
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QOffscreenIntegrationPlugin
        LIBRARY DESTINATION ${plugins}/platforms COMPONENT program)
    if(MSVC) # the libraries of the C++ runtime, where Qt would add an installer for them
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT program)
        include(InstallRequiredSystemLibraries)
        set(runtime NO_COMPILER_RUNTIME)
    endif()
    qt_generate_deploy_qml_app_script(TARGET constraint-lab OUTPUT_SCRIPT script ${runtime})
    install(SCRIPT ${script} COMPONENT program)
endif()

# Installing changes the binaries, and Apple silicon runs nothing whose signature is broken.
if(bundle)
    install(CODE "execute_process(COMMAND codesign --force --deep --sign -
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${bundle}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
endif()
