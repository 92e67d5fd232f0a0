# Installs the program. Where the system does not provide Qt, its libraries and QML modules go along.
if(APPLE OR WIN32)
    set(usually_deploys ON)
endif()
option(CONSTRAINT_LAB_DEPLOY_QT "Install Qt along with the program; it needs Qt 6.5" ${usually_deploys})
option(CONSTRAINT_LAB_BUNDLE "Build an application bundle on macOS" OFF)

set_target_properties(constraint-lab PROPERTIES
    INSTALL_RPATH_USE_LINK_PATH ON
    MACOSX_BUNDLE ${CONSTRAINT_LAB_BUNDLE}
    MACOSX_BUNDLE_BUNDLE_NAME "Constraint Lab"
    MACOSX_BUNDLE_GUI_IDENTIFIER org.constraintlab.ConstraintLab
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
if(MSVC)
    target_sources(constraint-lab PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/constraint-lab.manifest)
endif()
install(TARGETS constraint-lab BUNDLE DESTINATION . COMPONENT program RUNTIME COMPONENT program)

if(CONSTRAINT_LAB_DEPLOY_QT AND Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # Qt finds the modules to take along from the imports of the program's own QML module.
    set(imports ${PROJECT_SOURCE_DIR}/packaging/Imports.qml)
    set_source_files_properties(${imports} PROPERTIES QT_RESOURCE_ALIAS Imports.qml)
    qt_add_qml_module(constraint-lab URI Deployment RESOURCE_PREFIX /qt/qml NO_CACHEGEN QML_FILES ${imports})
    if(NOT APPLE AND NOT WIN32)
        set_target_properties(constraint-lab PROPERTIES
            INSTALL_RPATH_USE_LINK_PATH OFF INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
    endif()
    qt_generate_deploy_qml_app_script(TARGET constraint-lab OUTPUT_SCRIPT script)
    install(SCRIPT ${script} COMPONENT program)
endif()
