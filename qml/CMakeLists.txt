file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_library(constraint_lab_qml STATIC)
# Compiling QML to C++ would double the build, and the bindings are not where a frame's time goes.
qt_add_qml_module(constraint_lab_qml
    URI ConstraintLab
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/ConstraintLab
    IMPORTS ConstraintLab.App
    NO_CACHEGEN
    QML_FILES ${qml_files})
target_link_libraries(constraint_lab_qml PRIVATE Qt6::Quick)

# What a program links to show the window. It must also include app/qml_plugins.h, once.
add_library(constraint_lab_window INTERFACE)
target_link_libraries(constraint_lab_window INTERFACE constraint_lab_qmlplugin constraint_lab_appplugin constraint_lab_app)
