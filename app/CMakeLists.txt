file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twstats ${sources})
target_link_libraries(twstats PRIVATE twstats_views)
set_target_properties(twstats PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
