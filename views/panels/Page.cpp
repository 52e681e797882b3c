#include "views/panels/Page.h"

#include "models/session/Caption.h"
#include "views/editors/Form.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace twstats {
namespace {

/// The notices that have no chip of their own.
QStringList looseNotices(const Answer& answer)
{
    QStringList texts;
    if (answer.loaded->isMadeUp())
        texts << creditOf(answer);
    for (const Doubt& doubt : answer.loaded->report.doubts)
        texts << doubt.question();
    for (const Message& message : answer.loaded->notices)
        texts << message();
    for (const auto* notices : {&answer.outcome.notices, &answer.chart.notices}) {
        for (const Notice& notice : *notices) {
            if (notice.rule == Notice::Rule::None || notice.rule == Notice::Rule::Frequency)
                texts << notice.text();
        }
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace

Page::Page(Session& session, StepActions& steps)
    : m_session(session), m_steps(steps), m_banner(new Banner), m_title(plainLabel("title")),
      m_subtitle(plainLabel("subtitle", "muted")), m_importLine(new QPushButton),
      m_stepBar(new StepBar(session, steps)), m_notices(plainLabel("notices", "muted")),
      m_splitter(new QSplitter(Qt::Vertical)), m_chart(new ChartWidget), m_state(new QWidget),
      m_stateText(plainLabel("state")), m_remedyButton(new QPushButton), m_table(new ResultTable(session, steps))
{
    setObjectName("centre");
    setAttribute(Qt::WA_StyledBackground);
    m_importLine->setObjectName("importLine");
    m_importLine->setProperty("role", "link");
    m_importLine->setCursor(Qt::PointingHandCursor);
    m_importLine->setFocusPolicy(Qt::TabFocus);
    m_importLine->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QLabel* label : {m_title, m_subtitle, m_notices, m_stateText}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_stateText->setAlignment(Qt::AlignCenter);
    m_remedyButton->setObjectName("remedy");
    auto* state = new QVBoxLayout(m_state);
    state->addStretch();
    state->addWidget(m_stateText);
    state->addWidget(m_remedyButton, 0, Qt::AlignHCenter);
    state->addStretch();

    m_splitter->addWidget(m_chart);
    m_splitter->addWidget(m_table);
    m_splitter->setSizes({560, 440});
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 10, 20, 0);
    column->setSpacing(2);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_banner, m_title, m_subtitle, m_importLine, m_stepBar, m_notices})
        column->addWidget(widget);
    m_stepBar->setContentsMargins(0, 5, 0, 4);
    column->addWidget(m_state, 1);
    column->addWidget(m_splitter, 1);

    connect(m_importLine, &QPushButton::clicked, this, &Page::importSettingsWanted);
    connect(m_remedyButton, &QPushButton::clicked, this, [this] {
        const auto remedy = m_remedy; // Acting may replace it.
        remedy();
    });
    connect(m_chart, &ChartWidget::picked, m_table, &ResultTable::selectPosition);
    connect(m_chart, &ChartWidget::opened, &steps, &StepActions::openRows);
    connect(m_chart, &ChartWidget::zoomed, &steps, &StepActions::zoom);
    connect(m_table, &ResultTable::rowsSelected, this, [this] {
        m_chart->setSelection(m_table->selectionModel()->hasSelection() ? m_table->selectedPositions() : nullptr);
    });
    connect(&session, &Session::answered, this, &Page::showAnswer);
    connect(&session, &Session::previewed, this, &Page::showPreview);
    connect(&session.jobs(), &Jobs::busyChanged, this, &Page::showWaiting);
    inEveryLanguage(this, [this] { showWaiting(); });
}

void Page::showState(const QString& text, const QString& remedyText, const std::function<void()>& remedy)
{
    m_stateText->setText(text);
    m_remedy = remedy;
    m_remedyButton->setText(remedyText);
    m_remedyButton->setVisible(bool(remedy));
    m_splitter->hide();
    m_state->show();
}

void Page::showWaiting()
{
    if (m_session.answer())
        return;
    m_title->setText(Tr::tr("Taiwan Stats Explorer"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_subtitle, m_importLine, m_stepBar, m_notices})
        widget->hide();
    if (m_session.jobs().isBusy())
        showState(Tr::tr("Getting the data…\nA download is saved, so later starts are instant and work offline."));
    else
        showState(Tr::tr("Choose a dataset on the left, or drop a file here."));
}

void Page::showPreview(const Slice& rows, const Source& source)
{
    m_title->setText(QFileInfo(source.location).fileName());
    m_subtitle->setText(Tr::tr("The first rows, while the rest is read"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_importLine, m_stepBar, m_notices, m_chart, m_state})
        widget->hide();
    m_table->result().setRows(rows);
    m_subtitle->show();
    m_splitter->show();
}

void Page::showAnswer()
{
    const AnswerPtr& answer = m_session.answer();
    const Outcome& outcome = answer->outcome;
    m_title->setText(titleOf(*answer).left(160));
    m_subtitle->setText(subtitleOf(*answer));
    const ReadReport& report = answer->loaded->report;
    const QString summary = report.summary(answer->loaded->slice.table->totals.size());
    m_importLine->setText((summary.isEmpty() ? Tr::tr("Import settings") : summary) + " ›");
    m_importLine->setToolTip(toolTipText((noticesOf(*answer) + report.notes).join('\n')));
    m_importLine->setVisible(!answer->loaded->isBuiltIn());
    const QString notices = looseNotices(*answer).join(' ');
    m_notices->setText("ⓘ " + notices);
    m_notices->setVisible(!notices.isEmpty());
    m_subtitle->show();
    m_stepBar->show();
    m_chart->setChart({answer, &answer->chart});

    if (outcome.error && outcome.failedStep >= 0) {
        const auto index = size_t(outcome.failedStep);
        showState(Tr::tr("The step \"%1\" cannot be taken.").arg(answer->describeStep(index)) + '\n' +
                      outcome.error->text().left(600),
                  Tr::tr("Remove the step"), [this, index] { m_steps.remove(index); });
    } else if (outcome.error) {
        showState(outcome.error->text().left(600), Tr::tr("Show all rows"),
                  [this] { m_session.edit([](View& view) { view = {view.source}; }); });
    } else if (outcome.result().size() == 0) {
        showState(Tr::tr("No rows are left."), Tr::tr("Clear the search and the filters"), [this] {
            m_session.edit([](View& view) {
                view.search.clear();
                view.frequency = Frequency::None;
                std::erase_if(view.steps, [](const Step& step) { return std::holds_alternative<FilterStep>(step); });
            });
        });
    } else {
        m_chart->setVisible(std::ranges::any_of(outcome.result().table->columns, &Column::isFigure));
        m_state->hide();
        m_splitter->show();
    }
}

} // namespace twstats
