#include "views/dialogs/ExportDialog.h"

#include "models/session/ChartWords.h"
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
      m_title(new QLineEdit), m_subtitle(new QLineEdit), m_preview(plainLabel("preview"))
{
    setObjectName("exportDialog");
    setWindowTitle(Tr::tr("Export the chart"));
    resize(1160, 560);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(400, 300);
    m_preview->setAccessibleName(Tr::tr("Preview"));

    connect(this, &QDialog::finished, this,
            [this] { m_session.edit([this](View& view) { view.chart.edits = m_answer.view.chart.edits; }); });
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(30);
    connect(&m_redraw, &QTimer::timeout, this, &ExportDialog::showPreview);

    auto* side = new QWidget;
    side->setFixedWidth(330);
    auto* fields = new QVBoxLayout(side);
    fields->setContentsMargins({});
    fields->addLayout(makeFields());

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
    ChartEdits& words = m_answer.view.chart.edits;
    addWords("chartTitle", Tr::tr("Title"), m_title, words.title);
    addWords("chartSubtitle", Tr::tr("Subtitle"), m_subtitle, words.subtitle);
    addWords("chartNote", Tr::tr("Note"), new QLineEdit, words.note);

    addWords("chartSource", Tr::tr("Source"), new QLineEdit, words.source);
    auto* notes = new QCheckBox(Tr::tr("Add the notes on the data"));
    notes->setObjectName("dataNotes");
    notes->setChecked(!words.has(ChartExtra::OwnNoteOnly));
    connect(notes, &QCheckBox::toggled, this, [this, &words] {
        words.toggle(ChartExtra::OwnNoteOnly);
        m_redraw.start();
    });
    form->addRow(QString(), notes);

    auto* presets = new QComboBox;
    presets->setObjectName("preset");
    for (const FigurePreset& preset : figurePresets())
        presets->addItem(QString("%1  %2 × %3").arg(preset.name).arg(preset.size.width()).arg(preset.size.height()),
                         preset.size);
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
            const int preset = presets->findData(m_options.size);
            presets->setCurrentIndex(preset);
            m_options.zoom = preset >= 0 ? std::optional(figurePresets()[size_t(preset)].zoom) : std::nullopt;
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
    row->addWidget(makeButton("close", [] { return Tr::tr("Close"); }, [this] { reject(); }));
    row->addStretch();
    row->addWidget(makeButton(
        "copy", [] { return Tr::tr("Copy to the clipboard"); },
        [this] {
            QApplication::clipboard()->setImage(Figure(m_answer, m_options).image());
            emit copied(Tr::tr("The chart is on the clipboard."));
            accept();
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
    QImage image = Figure(m_answer, m_options).image(fit * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(std::move(image)));

    // The program's own words stand in the fields to be edited, and follow the language until they are.
    const LanguageScope language(m_options.language);
    const ChartEdits& words = m_answer.view.chart.edits;
    const ChartWords shown = ChartWords::of(m_answer);
    for (const auto& [edit, own, text] :
         {std::tuple(m_title, words.title, shown.title), {m_subtitle, words.subtitle, shown.subtitle}}) {
        edit->setPlaceholderText(text);
        if (own.isEmpty() && !edit->isModified() && edit->text() != text) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
    }
}

void ExportDialog::save(const QString& suffix)
{
    askWhereToSave(this, m_title->text(), {suffix, "png", "svg", "pdf"}, [this](const QString& path) {
        emit saveWanted(
            path, [figure = std::make_shared<Figure>(m_answer, m_options), path](Progress&) { figure->write(path); });
        accept();
    });
}

} // namespace twstats
