file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(twstats ${sources})
compile_each_folder_as_one(twstats)
target_link_libraries(twstats PRIVATE twstats_views)
# Debian 12's C++ library is older than the compiler's, so a program that is to be installed carries its own.
target_link_options(twstats PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-static-libstdc++ -static-libgcc>)
set_target_properties(twstats PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
