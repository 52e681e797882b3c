#include "views/editors/ChartActions.h"

#include "models/chart/Edits.h"
#include "views/charts/ChartStyle.h"
#include "views/editors/FormDialog.h"
#include "views/widgets/AnswerMenu.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

auto samePointAs(const PointNote& note)
{
    return [note](const PointNote& other) { return other.series == note.series && other.item == note.item; };
}

/// Unset for an empty field, and NaN for one that holds no number.
std::optional<double> numberIn(const QString& text)
{
    return text.trimmed().isEmpty() ? std::nullopt : std::optional(parseNumber(text.trimmed().toStdString()).value);
}

QString textOf(std::optional<double> number)
{
    return number ? QString::fromStdString(plainNumber(*number)) : QString();
}

QString notANumber()
{
    return Tr::tr("Type a number, such as 5 or 12,000.");
}

QIcon swatch(const QColor& colour)
{
    QPixmap square(14, 14);
    square.fill(colour);
    return square;
}

} // namespace

void ChartActions::edit(const std::function<void(ChartEdits&)>& change)
{
    m_session.edit([&](View& view) {
        ChartEdits& edits = view.chart.edits;
        change(edits);
        edits.series.removeIf([](QMap<QString, SeriesEdit>::iterator entry) { return *entry == SeriesEdit(); });
        edits.axes.removeIf([](QMap<QString, AxisEdit>::iterator entry) { return *entry == AxisEdit(); });
    });
}

PointNote ChartActions::noteAt(const Hit& hit) const
{
    const Panel& panel = chart().panels[hit.panel];
    const PointNote blank{panel.layers[hit.layer].key, panel.itemKey(hit.item)};
    const auto found = std::ranges::find_if(edits().notes, samePointAs(blank));
    return found != edits().notes.end() ? *found : blank;
}

bool ChartActions::isPinned(const Hit& hit) const
{
    return std::ranges::contains(edits().notes, noteAt(hit));
}

void ChartActions::togglePin(const Hit& hit)
{
    edit([note = noteAt(hit)](ChartEdits& edits) {
        if (std::erase(edits.notes, note) == 0)
            edits.notes.push_back(note);
    });
}

void ChartActions::askForNote(PointNote note)
{
    const auto typed = std::make_shared<PointNote>(std::move(note));
    askInForm(
        m_window, Tr::tr("A note on this point"),
        [&](Form& form) { form.addRow(Tr::tr("Note"), {form.text("noteText", typed->text)}); },
        [this, typed] {
            edit([&](ChartEdits& edits) {
                std::erase_if(edits.notes, samePointAs(*typed));
                edits.notes.push_back(*typed);
            });
            return QString();
        });
}

ChartActions::Subject ChartActions::subjectAt(const Hit& hit) const
{
    const Panel& panel = chart().panels[hit.panel];
    if (panel.editsItems())
        return {editKeyOf(panel, hit.item), panel.itemName(hit.item)};
    return {panel.layers[hit.layer].key, panel.layers[hit.layer].name.text()};
}

void ChartActions::editSeries(const QString& key, const std::function<void(SeriesEdit&)>& change)
{
    edit([&](ChartEdits& edits) { change(edits.series[key]); });
}

void ChartActions::toggleHighlight(const QString& key)
{
    editSeries(key, [](SeriesEdit& series) { series.isHighlighted = !series.isHighlighted; });
}

void ChartActions::askForName(const Subject& subject)
{
    const auto name = std::make_shared<QString>(edits().series.value(subject.key).name);
    askInForm(
        m_window, Tr::tr("Rename"),
        [&](Form& form) { form.addRow(Tr::tr("Name"), {form.text("seriesName", *name, subject.name)}); },
        [this, name, key = subject.key] {
            editSeries(key, [&](SeriesEdit& series) { series.name = name->trimmed(); });
            return QString();
        });
}

void ChartActions::addSeriesActions(QMenu& menu, const Subject& subject)
{
    QAction* highlight = menu.addAction(Tr::tr("Highlight"), this, [this, subject] { toggleHighlight(subject.key); });
    highlight->setCheckable(true);
    highlight->setChecked(edits().series.value(subject.key).isHighlighted);
    menu.addAction(Tr::tr("Rename…"), this, [this, subject] { askForName(subject); });
    QMenu* colours = menu.addMenu(Tr::tr("Colour"));
    const auto paint = [this, subject](std::optional<int> colour) {
        editSeries(subject.key, [colour](SeriesEdit& series) { series.colour = colour; });
    };
    colours->addAction(Tr::tr("Automatic"), this, [paint] { paint({}); });
    for (int colour = 0; colour < int(Chart::mostColours); ++colour)
        colours->addAction(swatch(ChartStyle::make(theme().isDark).colour(colour)), ChartStyle::colourName(colour),
                           this, [paint, colour] { paint(colour); });
}

void ChartActions::askForAxis(const Scale& scale)
{
    struct Fields {
        QString unit;
        QString low;
        QString high;
        QString places;
        QString notation;
    };
    const AxisEdit& now = scale.edit;
    const auto typed = std::make_shared<Fields>(Fields{now.unit, textOf(now.low), textOf(now.high), textOf(now.places),
                                                       now.notation ? QString::number(int(*now.notation)) : QString()});
    const bool hasRange = chart().panels.front().mark != Mark::Fill;
    const auto addFields = [&](Form& form) {
        std::vector<Form::Option> places{{{}, Tr::tr("Automatic")}};
        for (int count = 0; count <= 4; ++count)
            places.push_back({QString::number(count), shownNumber(0, count)});
        constexpr double example = 1'250'000;
        form.addRow(Tr::tr("Unit"), {form.text("unit", typed->unit, scale.unit.text())});
        form.addRow(Tr::tr("Decimals"), {form.pick("decimals", typed->places, places)});
        form.addRow(
            Tr::tr("Large numbers"),
            {form.pick("notation", typed->notation,
                       {{{}, Tr::tr("Automatic")}, {"0", shownNumber(example, 0)}, {"1", shortNumber(example, 0)}})});
        if (hasRange)
            form.addRow(Tr::tr("Range"), {form.text("low", typed->low, Tr::tr("Lowest")),
                                          form.text("high", typed->high, Tr::tr("Highest"))});
        if (chart().panels.front().baseline() == Baseline::Zero)
            form.addHint(Tr::tr("Bars and areas always start at zero, and are never cut off."));
    };
    askInForm(m_window, Tr::tr("Axis and numbers"), addFields, [this, typed, key = scale.key] {
        const std::optional<double> low = numberIn(typed->low);
        const std::optional<double> high = numberIn(typed->high);
        if (std::isnan(low.value_or(0) + high.value_or(0)))
            return notANumber();
        if (low && high && *low >= *high)
            return Tr::tr("The lowest must be under the highest.");
        edit([&](ChartEdits& edits) {
            AxisEdit& axis = edits.axes[key];
            axis.unit = typed->unit.trimmed();
            axis.places = typed->places.isEmpty() ? std::nullopt : std::optional(typed->places.toInt());
            axis.notation = typed->notation.isEmpty() ? std::nullopt : std::optional(Notation(typed->notation.toInt()));
            axis.low = low;
            axis.high = high;
        });
        return QString();
    });
}

void ChartActions::toggleLog(const QString& scaleKey)
{
    edit([&](ChartEdits& edits) { edits.axes[scaleKey].isLog = !edits.axes[scaleKey].isLog; });
}

void ChartActions::askForLine(const Scale& scale, double value)
{
    const auto typed =
        std::make_shared<std::pair<QString, QString>>(textOf(rounded(orZero(value), scale.places)), QString());
    const auto addFields = [&](Form& form) {
        form.addRow(Tr::tr("Value"), {form.text("lineValue", typed->first)});
        form.addRow(Tr::tr("Label"), {form.text("lineText", typed->second)});
    };
    askInForm(m_window, Tr::tr("Reference line"), addFields, [this, typed, key = scale.key] {
        const double at = numberIn(typed->first).value_or(noValue);
        if (std::isnan(at))
            return notANumber();
        edit([&](ChartEdits& edits) { edits.axes[key].lines.push_back({at, typed->second.trimmed()}); });
        return QString();
    });
}

void ChartActions::askForSpan(const Panel& panel, size_t item)
{
    // A list of every period would be too long to scroll, so a long series offers some.
    constexpr size_t mostOffered = 1500;
    const size_t stride = panel.itemCount() / mostOffered + 1;
    std::vector<Form::Option> periods;
    for (size_t at = item % stride; at < panel.itemCount(); at += stride)
        periods.push_back({panel.itemKey(at), panel.itemName(at)});
    const auto span = std::make_shared<ShadedSpan>(ShadedSpan{panel.itemKey(item), panel.itemKey(item)});
    const auto addFields = [&](Form& form) {
        form.addRow(Tr::tr("First period"), {form.pick("spanFrom", span->from, periods)});
        form.addRow(Tr::tr("Last period"), {form.pick("spanTo", span->to, periods)});
        form.addRow(Tr::tr("Label"), {form.text("spanText", span->text)});
    };
    askInForm(m_window, Tr::tr("Shaded span"), addFields, [this, span] {
        edit([&](ChartEdits& edits) { edits.spans.push_back(*span); });
        return QString();
    });
}

void ChartActions::showMenu(const std::optional<Hit>& hit, QPoint onScreen)
{
    if (!m_session.answer() || !chart().hasValues())
        return;
    QMenu* menu = makeAnswerMenu(m_session, m_window);
    const Panel& panel = chart().panels[hit ? hit->panel : 0];
    const Scale& scale = panel.scales[hit ? panel.layers[hit->layer].scale : 0];
    if (hit) {
        menu->addAction(isPinned(*hit) ? Tr::tr("Unpin") : Tr::tr("Pin the value"), this,
                        [this, at = *hit] { togglePin(at); });
        menu->addAction(Tr::tr("Note…"), this, [this, at = *hit] { askForNote(noteAt(at)); });
        menu->addSeparator();
    }
    if (hit && panel.mark != Mark::Fill) {
        addSeriesActions(*menu, subjectAt(*hit));
        menu->addSeparator();
        menu->addAction(
            Tr::tr("Reference line…"), this,
            [this, scale, value = panel.layers[hit->layer].values[hit->item]] { askForLine(scale, value); });
        if (panel.over<TimeDomain>() != nullptr)
            menu->addAction(Tr::tr("Shaded span…"), this,
                            [this, answer = m_session.answer(), &panel, item = hit->item] { askForSpan(panel, item); });
    }
    menu->addAction(Tr::tr("Axis and numbers…"), this, [this, scale] { askForAxis(scale); });
    menu->addAction(Tr::tr("Title, note and source…"), this, &ChartActions::wordsWanted);
    menu->popup(onScreen);
}

} // namespace twstats
