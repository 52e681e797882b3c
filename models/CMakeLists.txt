# Everything but the window. It links neither Widgets nor Charts, so it cannot come to depend on them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(twstats_models STATIC ${sources})
compile_each_folder_as_one(twstats_models)
target_link_libraries(twstats_models
    PUBLIC twstats_resources Qt6::Core Qt6::Concurrent Qt6::Network
    PRIVATE Qt6::Xml ICU::uc ICU::i18n PkgConfig::Formats)
target_include_directories(twstats_models SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_precompile_headers(twstats_models PRIVATE
    <QCoreApplication> <QDateTime> <QException> <QHash> <QIODevice> <QMap> <QStringList>
    <algorithm> <functional> <map> <memory> <mutex> <numeric> <optional> <span> <variant>)
