file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(twstats_views STATIC ${sources})
compile_each_folder_as_one(twstats_views)
target_link_libraries(twstats_views PUBLIC twstats_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(twstats_views PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QException> <QJsonObject> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QSslCertificate> <QThreadPool> <algorithm> <map> <mutex> <span> <variant>)
