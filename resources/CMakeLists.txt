file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalog.xml views/* names/* words/* practice/* certificates/* map/*.tsv map/*.txt icons/* style.qss)
add_library(twstats_resources STATIC)
target_link_libraries(twstats_resources PRIVATE Qt6::Core)
qt_add_resources(twstats_resources resources PREFIX / FILES ${files})

# "cmake --build build --target update_translations" adds new texts to the .ts files.
set(translations ${PROJECT_SOURCE_DIR}/translations)
qt_add_lrelease(twstats_resources TS_FILES ${translations}/twstats_en.ts ${translations}/twstats_zh_TW.ts
    OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(twstats_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -I . app models views)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${translations}/twstats_zh_TW.ts
    COMMAND ${lupdate} -pluralonly -ts ${translations}/twstats_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
