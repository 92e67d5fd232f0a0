set(id org.constraintlab.ConstraintLab)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icons/logo.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)

find_program(GZIP gzip REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS constraint-lab.1)
execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/constraint-lab.1
    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/constraint-lab.1.gz COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/constraint-lab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
