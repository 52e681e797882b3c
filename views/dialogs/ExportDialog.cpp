#include "views/dialogs/ExportDialog.h"

#include "models/session/Caption.h"
#include "views/widgets/Widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace twstats {

ExportDialog::ExportDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_answer(*session.answer()), m_options{.language = currentLanguage()},
      m_title(new QLineEdit), m_subtitle(new QLineEdit), m_preview(plainLabel("preview")),
      m_message(plainLabel("message"))
{
    setObjectName("exportDialog");
    setWindowTitle(Tr::tr("Export the chart"));
    resize(1160, 560);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(400, 300);
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_message->setWordWrap(true);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(30);
    connect(&m_redraw, &QTimer::timeout, this, &ExportDialog::showPreview);

    auto* side = new QWidget;
    side->setFixedWidth(330);
    auto* fields = new QVBoxLayout(side);
    fields->setContentsMargins({});
    fields->addLayout(makeFields());
    fields->addWidget(m_message);
    fields->addStretch();
    auto* top = new QHBoxLayout;
    top->addWidget(side);
    top->addWidget(m_preview, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top, 1);
    column->addLayout(makeButtons());
}

QLayout* ExportDialog::makeFields()
{
    auto* form = new QFormLayout;
    const auto addWords = [&](const char* name, const QString& label, QLineEdit* edit, QString& target) {
        edit->setObjectName(name);
        edit->setText(target);
        connect(edit, &QLineEdit::textEdited, this, [this, &target](const QString& text) {
            target = text;
            m_redraw.start();
        });
        form->addRow(label, edit);
    };
    ChartChoice& words = m_answer.view.chart;
    addWords("chartTitle", Tr::tr("Title"), m_title, words.title);
    addWords("chartSubtitle", Tr::tr("Subtitle"), m_subtitle, words.subtitle);
    addWords("chartNote", Tr::tr("Note"), new QLineEdit, words.note);

    auto* presets = new QComboBox;
    presets->setObjectName("preset");
    for (const auto& [name, size] : {std::pair(Tr::tr("Article"), QSize(1200, 675)),
                                     {Tr::tr("Small"), {800, 450}},
                                     {Tr::tr("Print"), {2400, 1350}},
                                     {Tr::tr("Square"), {1080, 1080}},
                                     {Tr::tr("Upright"), {1080, 1350}}})
        presets->addItem(QString("%1  %2 × %3").arg(name).arg(size.width()).arg(size.height()), size);
    presets->setPlaceholderText(Tr::tr("Free size"));
    presets->setCurrentIndex(0);
    form->addRow(Tr::tr("Size"), presets);
    const auto addSide = [&](const char* name, const QString& label, int& target) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(FigureOptions::smallest, FigureOptions::largest);
        box->setValue(target);
        connect(box, &QSpinBox::valueChanged, this, [this, presets, &target](int value) {
            target = value;
            presets->setCurrentIndex(presets->findData(m_options.size));
            m_redraw.start();
        });
        form->addRow(label, box);
        return box;
    };
    QSpinBox* width = addSide("width", Tr::tr("Width"), m_options.size.rwidth());
    QSpinBox* height = addSide("height", Tr::tr("Height"), m_options.size.rheight());
    connect(presets, &QComboBox::activated, this, [presets, width, height] {
        const QSize size = presets->currentData().toSize();
        width->setValue(size.width());
        height->setValue(size.height());
    });

    auto* languages = new QComboBox;
    languages->setObjectName("chartLanguage");
    languages->addItems({"English", "中文"});
    languages->setCurrentIndex(int(m_options.language));
    connect(languages, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.language = Language(index);
        m_redraw.start();
    });
    form->addRow(Tr::tr("Language"), languages);
    auto* dark = new QCheckBox(Tr::tr("Dark background"));
    dark->setObjectName("dark");
    connect(dark, &QCheckBox::toggled, this, [this](bool isOn) {
        m_options.isDark = isOn;
        m_redraw.start();
    });
    form->addRow(QString(), dark);
    return form;
}

QLayout* ExportDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton(
        "close", [] { return Tr::tr("Cancel"); }, [this] { reject(); }));
    row->addStretch();
    row->addWidget(makeButton(
        "copy", [] { return Tr::tr("Copy to the clipboard"); },
        [this] {
            QApplication::clipboard()->setImage(figureImage(m_answer, m_options));
            finish(Tr::tr("The chart is on the clipboard."));
        }));
    for (const QString suffix : {"pdf", "svg", "png"}) {
        QPushButton* button = makeButton(
            suffix, [suffix] { return Tr::tr("Save as %1…").arg(suffix.toUpper()); }, [this, suffix] { save(suffix); });
        button->setDefault(suffix == "png");
        row->addWidget(button);
    }
    return row;
}

void ExportDialog::showPreview()
{
    const double fit = std::min(double(m_preview->width()) / m_options.size.width(),
                                double(m_preview->height()) / m_options.size.height());
    QImage image = figureImage(m_answer, m_options, fit * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(std::move(image)));

    // The program's own words stand in the fields to be edited, and follow the language until they are.
    const LanguageScope language(m_options.language);
    const ChartChoice& words = m_answer.view.chart;
    for (const auto& [edit, own, text] : {std::tuple(m_title, words.title, titleOf(m_answer)),
                                          {m_subtitle, words.subtitle, exportSubtitleOf(m_answer)}}) {
        edit->setPlaceholderText(text);
        if (own.isEmpty() && !edit->isModified() && edit->text() != text) {
            {
                edit->setText(text);
                edit->setCursorPosition(0);
            }
            edit->setCursorPosition(0);
        }
    }
}

void ExportDialog::save(const QString& suffix)
{
    askWhereToSave(this, m_title->text(), {suffix, "png", "svg", "pdf"}, [this](const QString& path) {
        const auto written = attempt([&] {
            writeFigure(m_answer, m_options, path);
            return true;
        });
        if (written)
            finish(Tr::tr("Saved %1").arg(path));
        else
            m_message->setText(written.error().text());
    });
}

void ExportDialog::finish(const QString& message)
{
    m_session.edit([this](View& view) { view.chart = m_answer.view.chart; });
    emit copied(message);
    accept();
}

} // namespace twstats
