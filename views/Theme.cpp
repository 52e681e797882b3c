#include "views/Theme.h"

#include "models/base/Files.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

namespace twstats {
namespace {

/// Fusion's icons on OK and Cancel cannot be made out on a coloured button.
class PlainFusion : public QProxyStyle {
public:
    PlainFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QFont programFont(int pixelSize, bool bold)
{
    QFont font(QStringList{"Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei UI"});
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    // Hinting would make a text's width depend on the scale at which it is drawn.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

const Theme& theme(bool isDark)
{
    static const Theme light{false,    0xFFFFFF, 0xF4F5F7, 0xF8F9FB, 0xDFE3E8, 0xC3CAD2, 0x1B2530,
                             0x566373, 0x0B62A4, 0x0B5694, 0xDFECF8, 0xFFF4DC, 0xB3261E};
    static const Theme dark{true,     0x1C2126, 0x262C32, 0x21272C, 0x363E46, 0x56616C, 0xE4E8EC,
                            0x9AA6B2, 0x1F6FB0, 0x8CC4F2, 0x263D52, 0x45391C, 0xFF9C94};
    return isDark ? dark : light;
}

const Theme& theme()
{
    return theme(QApplication::palette().color(QPalette::Window).lightness() < 128);
}

QString themeStyleSheet()
{
    const Theme& colours = theme();
    QString sheet = readResource(":/style.qss");
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@base", colours.base},
                                                               {"@bar", colours.bar},
                                                               {"@side", colours.side},
                                                               {"@line", colours.line},
                                                               {"@edge", colours.edge},
                                                               {"@text", colours.text},
                                                               {"@muted", colours.muted},
                                                               {"@accent", colours.accent},
                                                               {"@link", colours.link},
                                                               {"@tint", colours.tint},
                                                               {"@warning", colours.warning},
                                                               {"@danger", colours.danger}})
        sheet.replace(name, colour.name());
    return sheet;
}

void prepareApplication()
{
    QApplication::setStyle(new PlainFusion);
    QApplication::setFont(programFont(14));
    QApplication::setWindowIcon(QIcon(":/icons/twstats.png"));
    QApplication::setDesktopFileName("twstats");
}

} // namespace twstats
