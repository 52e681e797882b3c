#include "app/Arguments.h"

#include "app/OptionValues.h"
#include "app/ReadArguments.h"
#include "models/base/Files.h"
#include "models/session/Answer.h"
#include "models/sources/Library.h"
#include "models/steps/Group.h"
#include "models/steps/Sort.h"
#include "models/steps/Top.h"
#include "models/view/PanelFilters.h"
#include "models/view/ViewFields.h"
#include "views/charts/Figure.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace twstats {
namespace {

using Command = Arguments::Command;

const QStringList& stepOptions()
{
    static const QStringList names{"where", "kind",    "frequency", "group",    "sum",    "mean",  "sort",
                                   "top",   "columns", "chart",     "calendar", "preset", "output"};
    return names;
}

/// Whether every option is known and has its value. What could be parsed is there either way.
bool parseInto(QCommandLineParser& parser, const QStringList& words)
{
    for (const QString& name : stepOptions() + readOptionNames() + QStringList{"view", "lang", "size", "mirror", "to"})
        parser.addOption({name == "output" ? QStringList{"o", name} : QStringList{name}, {}, "value"});
    parser.addOptions({{{"h", "help"}, QString()},
                       QCommandLineOption("version"),
                       QCommandLineOption("verbose"),
                       QCommandLineOption("accept-loss"),
                       QCommandLineOption("dark")});
    return parser.parse(QStringList{"twstats"} + words);
}

Command commandOf(const QCommandLineParser& parser)
{
    if (parser.isSet("help") || parser.isSet("version"))
        return parser.isSet("help") ? Command::Help : Command::Version;
    const auto index = QStringList{"export", "inspect", "fetch"}.indexOf(parser.positionalArguments().value(0));
    return Command(index + 1);
}

std::vector<Step> stepsOf(const QCommandLineParser& parser)
{
    std::vector<Step> steps;
    GroupStep group{parser.values("group")};
    for (const QString& column : parser.values("sum"))
        group.aggregates.push_back({Aggregate::Function::Sum, column});
    for (const QString& column : parser.values("mean"))
        group.aggregates.push_back({Aggregate::Function::Mean, column});
    if (!group.keys.isEmpty() || !group.aggregates.empty())
        steps.emplace_back(group);
    // Sorts are stable, so the first one named goes last and decides.
    const QStringList sorts = parser.values("sort");
    for (auto sort = sorts.rbegin(); sort != sorts.rend(); ++sort) {
        const bool descending = sort->endsWith(":desc", Qt::CaseInsensitive);
        const bool hasOrder = descending || sort->endsWith(":asc", Qt::CaseInsensitive);
        steps.emplace_back(SortStep{hasOrder ? sort->section(':', 0, -2) : *sort, descending});
    }
    if (parser.isSet("top"))
        steps.emplace_back(TopStep{count(parser, "top")});
    return steps;
}

QMap<QString, Kind> kindsOf(const QCommandLineParser& parser)
{
    QMap<QString, Kind> kinds;
    for (const QString& value : parser.values("kind")) {
        const auto kind = stored::named<Kind>(value.section('=', -1).trimmed().toLower());
        if (!kind || !value.contains('='))
            wrongCall([] { return Tr::tr("--kind takes COL=flow, stock, rate or average."); });
        kinds[value.section('=', 0, -2).trimmed()] = *kind;
    }
    return kinds;
}

std::optional<QSize> sizeOf(const QCommandLineParser& parser)
{
    if (!parser.isSet("size"))
        return {};
    const QStringList sides = parser.value("size").toLower().replace("×", "x").split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < FigureOptions::smallest ||
        std::max(size.width(), size.height()) > FigureOptions::largest)
        wrongCall([] {
            return Tr::tr("--size takes WIDTHxHEIGHT, each from %1 to %2.")
                .arg(FigureOptions::smallest)
                .arg(FigureOptions::largest);
        });
    return size;
}

/// Every way to read the condition as a column, a sign and a value, the shortest column first.
std::vector<FilterStep> readingsOf(const QString& condition)
{
    std::vector<FilterStep> readings;
    for (qsizetype at = 1; at < condition.size(); ++at) {
        for (const qsizetype length : {2, 1}) {
            if (const auto test = stored::named<FilterStep::Test>(condition.mid(at, length))) {
                readings.push_back({condition.left(at).trimmed(), *test, {condition.mid(at + length).trimmed()}});
                at += length - 1;
                break;
            }
        }
    }
    return readings;
}

bool areOpenable(const QStringList& operands)
{
    return operands.size() <= 1 || isAddress(operands.front()) || QFileInfo::exists(operands.front());
}

void checkOperands(const QCommandLineParser& parser, const Arguments& arguments, const QStringList& operands)
{
    const Command command = arguments.command;
    for (const QString& option : stepOptions() + QStringList{"dark", "to", "verbose", "view"}) {
        const bool isForFetch = option == "to" || option == "verbose";
        const bool applies = command == (isForFetch ? Command::Fetch : Command::Export) ||
                             (option == "view" && command == Command::Window);
        if (parser.isSet(option) && !applies)
            wrongCall([option] { return Tr::tr("--%1 does not go with this command.").arg(option); });
    }
    for (const QString& id : command == Command::Fetch ? operands : QStringList()) {
        if (findDataset(id) == nullptr || findDataset(id)->madeUp)
            wrongCall([id] { return Tr::tr("\"%1\" is not a dataset that can be downloaded.").arg(id); });
    }
    if ((command == Command::Export || command == Command::Inspect) && operands.isEmpty())
        wrongCall([] { return Tr::tr("Name a source: a dataset, files or an address."); });
    // Else a mistyped command would be taken for a file, and open the window.
    if (command == Command::Window && !areOpenable(operands))
        wrongCall([word = operands.front()] { return Tr::tr("\"%1\" is neither a command nor a file.").arg(word); });
    const QString suffix = QFileInfo(arguments.output).suffix().toLower();
    if (command == Command::Export && arguments.output != "-" && suffix != "csv" && suffix != "xlsx" &&
        !isFigureFile(arguments.output))
        wrongCall(
            [] { return Tr::tr("-o takes a file that ends in .csv, .xlsx, .png, .svg or .pdf, or - to print CSV."); });
    for (const QString& condition : arguments.conditions) {
        if (readingsOf(condition).empty())
            wrongCall([condition] { return Tr::tr("\"%1\" is not a condition such as year=112.").arg(condition); });
    }
}

/// Ahead of the view's own filters, at the first place that has the column.
void addCondition(const QString& condition, const Table& source, Library& library, Progress& progress, View& view)
{
    const std::vector<FilterStep> readings = readingsOf(condition);
    const auto readingFor = [&](const Table& table) {
        return std::ranges::find_if(readings,
                                    [&](const FilterStep& filter) { return table.find(filter.column) != nullptr; });
    };
    size_t place = panelStepsOf(view).begin;
    auto reading = readingFor(source);
    // Only then is it worth running the steps, to see whether one makes the column.
    if (reading == readings.end()) {
        const AnswerPtr unfiltered = answer(view, library, Detail::Table, progress);
        for (size_t later = place; later <= view.steps.size(); ++later) {
            if (const auto found = readingFor(*unfiltered->inputOf(later).table); found != readings.end()) {
                reading = found;
                place = later;
                break;
            }
        }
    }
    const FilterStep& filter = reading != readings.end() ? *reading : readings.front();
    view.steps.insert(view.steps.begin() + qsizetype(place), coveringEveryFile(filter, view, place));
}

} // namespace

std::optional<Language> languageIn(const QStringList& words)
{
    QCommandLineParser parser;
    parseInto(parser, words);
    const QString code = parser.value("lang").toLower().replace('_', '-');
    if (code == "zh-tw" || code == "zh")
        return Language::Chinese;
    return code == "en" ? std::optional(Language::English) : std::nullopt;
}

bool drawsInBackground(const QStringList& words)
{
    QCommandLineParser parser;
    return parseInto(parser, words) && commandOf(parser) == Command::Export && isFigureFile(parser.value("output"));
}

bool opensWindow(const QStringList& words)
{
    QCommandLineParser parser;
    const auto isForExport = [&](const QString& option) { return parser.isSet(option); };
    return parseInto(parser, words) && commandOf(parser) == Command::Window &&
           areOpenable(parser.positionalArguments()) &&
           std::ranges::none_of(stepOptions() + QStringList{"dark", "to", "verbose"}, isForExport);
}

Arguments parseArguments(const QStringList& words)
{
    QCommandLineParser parser;
    if (!parseInto(parser, words)) {
        const QString unknown = parser.unknownOptionNames().value(0);
        wrongCall([unknown, last = words.back()] {
            return unknown.isEmpty() ? Tr::tr("An option lacks its value, or has one too many: %1").arg(last)
                                     : Tr::tr("There is no option \"%1\".").arg(unknown);
        });
    }
    Arguments arguments;
    arguments.command = commandOf(parser);
    if (arguments.command == Command::Help || arguments.command == Command::Version)
        return arguments;
    if (parser.isSet("lang") && !languageIn(words))
        wrongValue(parser, "lang");

    const QStringList operands = parser.positionalArguments().mid(arguments.command == Command::Window ? 0 : 1);
    arguments.datasets = operands;
    QStringList locations;
    std::ranges::transform(operands, std::back_inserter(locations), resolveLocation);
    arguments.source = Source::of(locations, readOptionsOf(parser));
    arguments.view = parser.value("view");
    arguments.output = parser.value("output");
    arguments.mirrorToWrite = parser.value("to");
    arguments.verbose = parser.isSet("verbose");
    arguments.loss = parser.isSet("accept-loss") ? Loss::Accept : Loss::Refuse;
    arguments.conditions = parser.values("where");
    arguments.frequency = choice<Frequency>(parser, "frequency").value_or(Frequency::None);
    arguments.kinds = kindsOf(parser);
    arguments.steps = stepsOf(parser);
    arguments.columns = parser.values("columns").join(',').split(',', Qt::SkipEmptyParts);
    arguments.summed = parser.values("sum");
    arguments.chart = choice<ChartKind>(parser, "chart");
    arguments.calendar = choice<Calendar>(parser, "calendar");
    arguments.size = sizeOf(parser);
    if (parser.isSet("preset")) {
        const std::vector<FigurePreset> presets = figurePresets();
        const auto preset = std::ranges::find(presets, parser.value("preset").toLower(), &FigurePreset::id);
        if (preset == presets.end())
            wrongValue(parser, "preset");
        arguments.size = arguments.size.value_or(preset->size);
        arguments.zoom = preset->zoom * arguments.size->width() / preset->size.width();
    }
    arguments.isDark = parser.isSet("dark");
    arguments.network.mirror = parser.isSet("mirror") ? parser.value("mirror") : qEnvironmentVariable("TWSTATS_MIRROR");
    checkOperands(parser, arguments, operands);
    return arguments;
}

void applyArguments(const Arguments& arguments, Library& library, Progress& progress, View& view)
{
    const LoadedPtr loaded = library.open(view.source, progress);
    const Table& source = *loaded->slice.table;
    for (auto kind = arguments.kinds.begin(); kind != arguments.kinds.end(); ++kind) {
        const Column* column = source.find(kind.key());
        // Only a step can make a column that the source lacks.
        if (column == nullptr && view.steps.empty())
            source.get(kind.key());
        view.kinds[column != nullptr ? column->info.id : kind.key()] = *kind;
    }
    // Backwards, because each goes ahead of the filters that are there.
    for (auto condition = arguments.conditions.rbegin(); condition != arguments.conditions.rend(); ++condition)
        addCondition(*condition, source, library, progress, view);
    view.steps.insert(view.steps.end(), arguments.steps.begin(), arguments.steps.end());
    if (arguments.frequency != Frequency::None)
        view.frequency = arguments.frequency;
    if (!arguments.columns.isEmpty()) {
        view.columns = arguments.columns;
        view.hidden.clear();
    }
    // Number columns that the user names are the ones to draw.
    QStringList figures = arguments.columns.isEmpty() ? arguments.summed : arguments.columns;
    figures.removeIf(
        [&](const QString& name) { return source.find(name) != nullptr && !source.find(name)->isNumber(); });
    if (!figures.isEmpty() && arguments.chart != ChartKind::Scatter)
        view.chart.series = figures;
    if (arguments.chart)
        view.chart.kind = arguments.chart;
    view.calendar = arguments.calendar.value_or(view.calendar);
}

QString helpText()
{
    QString datasets;
    for (const Dataset& dataset : catalog()) {
        QStringList views;
        for (const ReadyView& view : dataset.views)
            views << view.id;
        datasets += ("  " + dataset.id.leftJustified(24) + views.join(' ')).trimmed().prepend("  ") + '\n';
    }
    return Tr::tr(
               "Taiwan Stats Explorer: tables and charts of Taiwan's government statistics.\n"
               "\n"
               "  twstats [SOURCE] [--view VIEW]                        open the window\n"
               "  twstats export SOURCE [--view VIEW] [STEPS] -o FILE   .csv .xlsx .png .svg .pdf; -o - prints CSV\n"
               "  twstats inspect SOURCE                                describe the table, as JSON\n"
               "  twstats fetch [DATASET...] [--to DIR] [--verbose]     download now; --to writes a mirror\n"
               "\n"
               "SOURCE   a dataset, an http(s) address, a .twview file, a file, or several files or a folder as one table\n"
               "VIEW     a ready-made view or a .twview file\n"
               "STEPS    --where 'COL=VALUE' (also != < <= > >= and ~ for contains)  --frequency month|quarter|half|year\n"
               "         --group COL  --sum COL  --mean COL  --sort COL[:desc]  --top N  --columns A,B\n"
               "         --kind COL=flow|stock|rate|average\n"
               "%1"
               "Download --mirror DIR|URL  --accept-loss (take a download that has less than the saved copy)\n"
               "Output   --lang zh-TW|en  --calendar gregorian|roc  --size WxH  --preset article|slide|square|phone|print  --dark\n"
               "         --chart line|columns|area|bars|stacked|percent|dumbbell|pyramid|panels|scatter|histogram|heatmap|map\n"
               "\n"
               "Datasets and their views:\n")
               .arg(readOptionsHelp()) +
           datasets;
}

} // namespace twstats
