#include "views/panels/CentrePanel.h"

#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "views/editors/Form.h"
#include "views/panels/PointBar.h"
#include "views/panels/QuestionBox.h"

#include <QVBoxLayout>

namespace twstats {
namespace {

/// The notices that have no chip of their own.
QStringList looseNotices(const Answer& answer)
{
    QStringList texts;
    if (answer.loaded->isMadeUp())
        texts << creditOf(answer);
    // A file's warnings are behind its import line, but one line cannot show those of several.
    if (const QStringList problems = fileProblemsOf(answer); answer.files().size() > 1 && !problems.isEmpty())
        texts << (problems.size() == 1
                      ? problems.front()
                      : Tr::tr("%1 and %Ln more", nullptr, int(problems.size() - 1)).arg(problems.front()));
    texts << dataNoticesOf(answer);
    for (const auto* notices : {&answer.outcome.last.notices, &answer.chart.notices}) {
        for (const Notice& notice : *notices) {
            if (notice.rule == Notice::Rule::None || notice.rule == Notice::Rule::Frequency)
                texts << notice.text();
        }
    }
    texts.removeDuplicates();
    return texts;
}

/// The line that leads to the import settings. Empty if no file has any.
QString importLineOf(const Answer& answer)
{
    std::vector<const LoadedFile*> files = answer.files();
    std::erase_if(files, std::not_fn(&LoadedFile::hasImportSettings));
    if (files.empty())
        return {};
    const bool hasDoubts =
        std::ranges::any_of(files, [](const LoadedFile* file) { return file->report.needsReview(); });
    QString text = files.front()->report.summary(files.front()->totalRows);
    if (files.size() > 1)
        text = Tr::tr("Import settings of %Ln file(s)", nullptr, int(files.size()));
    else if (files.front() != &answer.loaded->files.front())
        text = Tr::tr("%1: %2").arg(Tr::tr("Import settings"), files.front()->source.name());
    else if (text.isEmpty())
        text = Tr::tr("Import settings");
    return (hasDoubts ? "⚠ " : "") + text.replace('&', "&&") + " ›";
}

} // namespace

CentrePanel::CentrePanel(Session& session, StepActions& steps, ChartActions& chart)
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
    m_splitter->setSizes({680, 320});
    new PointBar(chart, *m_chart);
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 10, 20, 0);
    column->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_partButtons, 0, Qt::AlignTop);
    column->addWidget(m_banner);
    column->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_subtitle, m_importLine, m_stepBar, m_notices})
        column->addWidget(widget);
    m_stepBar->setContentsMargins(0, 5, 0, 4);
    column->addWidget(new QuestionBox(session));
    column->addWidget(m_state, 1);
    column->addWidget(m_splitter, 1);

    connect(m_partButtons, &Segments::chosen, this, [this](int index) {
        m_parts = Parts(index);
        showParts();
    });
    connect(m_importLine, &QPushButton::clicked, this, &CentrePanel::importSettingsWanted);
    connect(m_remedyButton, &QPushButton::clicked, this, [this] {
        const auto remedy = m_remedy; // Acting may replace it.
        remedy();
    });
    connect(m_chart, &ChartWidget::picked, m_table, &ResultTable::selectPosition);
    connect(m_chart, &ChartWidget::opened, m_table, &ResultTable::openPosition);
    connect(m_chart, &ChartWidget::zoomed, &steps, &StepActions::zoom);
    connect(m_table, &ResultTable::rowsSelected, this,
            [this] { m_chart->setSelection(m_table->selectedPositions(ChartWidget::mostMarked)); });
    connect(&session, &Session::answered, this, &CentrePanel::showAnswer);
    connect(&session, &Session::previewed, this, &CentrePanel::showPreview);
    connect(&session.jobs(), &Jobs::busyChanged, this, &CentrePanel::showWaiting);
    inEveryLanguage(this, [this] { showWaiting(); });
}

void CentrePanel::showState(const QString& text, const QString& remedyText, const std::function<void()>& remedy)
{
    m_stateText->setText(text);
    m_remedy = remedy;
    m_remedyButton->setText(remedyText);
    m_remedyButton->setVisible(bool(remedy));
    m_splitter->hide();
    m_partButtons->hide();
    m_state->show();
}

void CentrePanel::showParts()
{
    const Answer& answer = *m_session.answer();
    const bool hasChart =
        !answer.question() && std::ranges::any_of(answer.outcome.result().table->columns, &Column::isFigure);
    m_partButtons->setChoices(hasChart ? QStringList{Tr::tr("Chart"), Tr::tr("Both"), Tr::tr("Table")} : QStringList(),
                              int(m_parts));
    m_chart->setVisible(hasChart && m_parts != Parts::Table);
    m_table->setVisible(!hasChart || m_parts != Parts::Chart);
    m_state->hide();
    m_splitter->show();
}

void CentrePanel::showWaiting()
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

void CentrePanel::showPreview(const Slice& rows, const Source& source)
{
    m_title->setText(source.name());
    m_subtitle->setText(Tr::tr("The first rows, while the rest is read"));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_importLine, m_stepBar, m_notices, m_chart, m_state, m_partButtons})
        widget->hide();
    m_table->result().setRows(rows);
    m_table->show();
    m_subtitle->show();
    m_splitter->show();
}

void CentrePanel::showAnswer()
{
    const AnswerPtr& answer = m_session.answer();
    const Outcome& outcome = answer->outcome;
    const QString& ownTitle = answer->view.chart.edits.title;
    m_title->setText((ownTitle.isEmpty() ? titleOf(*answer) : ownTitle).left(160));
    m_subtitle->setText(subtitleOf(*answer));
    const QString importLine = importLineOf(*answer);
    m_importLine->setText(importLine);
    m_importLine->setToolTip(toolTipText((noticesOf(*answer) + answer->loaded->files.front().report.notes).join('\n')));
    m_importLine->setVisible(!importLine.isEmpty());
    const QString notices = looseNotices(*answer).join(' ');
    m_notices->setText("ⓘ " + notices);
    m_notices->setVisible(!notices.isEmpty());
    m_subtitle->show();
    m_stepBar->show();
    m_chart->setChart({answer, &answer->chart});

    if (answer->question() || (!outcome.error && outcome.result().size() > 0)) {
        showParts();
    } else if (outcome.error && outcome.failedStep >= 0) {
        const auto index = size_t(outcome.failedStep);
        showState(Tr::tr("The step \"%1\" cannot be taken.").arg(answer->describeStep(index)) + '\n' +
                      outcome.error->text().left(600),
                  Tr::tr("Remove the step"), [this, index] { m_steps.remove(index); });
    } else if (outcome.error) {
        showState(outcome.error->text().left(600), Tr::tr("Show all rows"),
                  [this] { m_session.edit([](View& view) { view = {view.source}; }); });
    } else {
        showState(Tr::tr("No rows are left."), Tr::tr("Clear the search and the filters"), [this] {
            m_session.edit([](View& view) {
                view.search.clear();
                view.frequency = Frequency::None;
                std::erase_if(view.steps, [](const Step& step) { return step.has(StepTraits::Effect::PicksRows); });
            });
        });
    }
}

} // namespace twstats
