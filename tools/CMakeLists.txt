qt_add_executable(collect_texts collect_texts.cpp)
target_link_libraries(collect_texts PRIVATE ConstraintLab::core Qt6::Core constraint_lab_warnings)
