find_package(Qt6 REQUIRED COMPONENTS Sql Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(twstats_test_support STATIC ${support})
target_link_libraries(twstats_test_support PUBLIC twstats_views Qt6::Sql Qt6::Test PkgConfig::Formats)
target_compile_definitions(twstats_test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:twstats>" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# Tests spend their time in the libraries, so optimising them would only slow the build.
file(GLOB tests CONFIGURE_DEPENDS */*Test.cpp)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE twstats_test_support)
    if(firstTest)
        target_precompile_headers(${name} REUSE_FROM ${firstTest})
    else()
        target_precompile_headers(${name} PRIVATE <QTest> <QDialog> <QDir> <QException> <QSslCertificate> <mutex> <span>)
        set(firstTest ${name})
    endif()
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=")
endforeach()

file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(benchmark ${bench})
target_link_libraries(benchmark PRIVATE twstats_test_support)

# The calls that it wraps are those of Qt 6.4.
if(TWSTATS_TSAN)
    target_sources(twstats_models PRIVATE tsan/HandOvers.cpp)
    file(READ tsan/HandOvers.cpp handOvers)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${handOvers}")
    list(TRANSFORM symbols REPLACE ".+" "LINKER:--wrap=\\0,--undefined=__wrap_\\0")
    target_link_options(twstats_models INTERFACE ${symbols})
endif()

# RapidJSON 1.1 adds to a null pointer, and never uses the result, before it first allocates.
if(TWSTATS_FUZZ)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/models/read/formats/Json.cpp TARGET_DIRECTORY twstats_models
        PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow SKIP_PRECOMPILE_HEADERS ON)
endif()

# Compiled in every build, so that they stay correct, but linked only by the "fuzz" preset.
foreach(target delimited records workbook view)
    if(TWSTATS_FUZZ)
        add_executable(fuzz_${target} fuzz/Fuzz.cpp support/Zip.cpp)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    elseif(target STREQUAL delimited)
        add_library(fuzz_${target} OBJECT fuzz/Fuzz.cpp)
    else()
        continue()
    endif()
    target_compile_definitions(fuzz_${target} PRIVATE TARGET=${target})
    target_link_libraries(fuzz_${target} PRIVATE twstats_models PkgConfig::Formats)
endforeach()
