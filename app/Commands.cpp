#include "app/Commands.h"

#include "app/Inspect.h"
#include "models/base/Files.h"
#include "models/chart/ChartTypes.h"
#include "models/engine/Question.h"
#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "models/write/TableFile.h"
#include "views/charts/Figure.h"

#include <QDir>

#include <cstdio>

namespace twstats {
namespace {

void toStandardOutput(const std::function<void(QIODevice&)>& write)
{
    QFile out;
    const bool isOpen = out.open(stdout, QIODevice::WriteOnly);
    if (isOpen)
        write(out);
    if (!isOpen || !out.flush() || std::ferror(stdout) != 0)
        fail({[reason = reasonFor(errno, out.errorString())] {
            return Tr::tr("It could not be written (%1).").arg(reason());
        }});
}

void print(const QByteArray& bytes)
{
    toStandardOutput([&](QIODevice& out) { out.write(bytes); });
}

void exportView(const Arguments& arguments, Library& library, Progress& progress)
{
    View view = resolveView(arguments.source, arguments.view, library, progress);
    applyArguments(arguments, library, progress, view);
    const bool isFigure = isFigureFile(arguments.output);
    const AnswerPtr result = answer(view, library, isFigure ? Detail::Chart : Detail::Table, progress);
    if (result->outcome.error)
        fail(*result->outcome.error);
    if (result->question())
        fail(errorAsking(result->question()));
    if (isFigure && arguments.chart && result->chart.kind != *arguments.chart && result->chart.hasValues())
        fail({[kind = *arguments.chart] {
            return Tr::tr("This table does not suit the chart \"%1\".").arg(chartType(kind).name());
        }});

    if (isFigure)
        Figure(*result,
               {arguments.size.value_or(FigureOptions().size), currentLanguage(), arguments.isDark, arguments.zoom})
            .write(arguments.output);
    else if (arguments.output == "-")
        toStandardOutput([&](QIODevice& out) {
            writeCsv(result->outcome.result(), result->outcome.columns, {.calendar = arguments.calendar}, out,
                     progress);
        });
    else
        writeTableFile(*result, arguments.output, arguments.calendar, progress);

    const Loaded& loaded = *result->loaded;
    if (loaded.isMadeUp())
        printNotice(creditOf(*result).front());
    for (const LoadedFile* file : result->files()) {
        const ReadReport& report = file->report;
        if (report.sheets.size() < 2 || report.sheetsJoined > 1 || file->source.options.sheet != 0)
            continue;
        const QString notice = Tr::tr("Read sheet %1 of %2, \"%3\". Choose another with --sheet.")
                                   .arg(QString::number(report.sheet), QString::number(report.sheets.size()),
                                        report.sheets[report.sheet - 1]);
        printNotice(result->files().size() > 1 ? Tr::tr("%1: %2").arg(file->source.name(), notice) : notice);
    }
    for (const QString& notice : noticesOf(*result))
        printNotice(notice);
    for (const Notice& notice : result->chart.notices)
        printNotice(notice.text());
}

void fetchDataset(const QString& id, const Arguments& arguments, Library& library, Progress& progress)
{
    const LoadedPtr loaded = library.refresh({id}, progress, arguments.loss);
    for (const Download& file : loaded->files.front().copy.files) {
        if (arguments.verbose)
            printNotice(Tr::tr("%1: %2").arg(file.address, Tr::tr("Read and checked.")));
        if (!arguments.mirrorToWrite.isEmpty()) {
            const QString path = QDir(arguments.mirrorToWrite).filePath(mirrorPath(file.address));
            QDir().mkpath(QFileInfo(path).path());
            writeWholeFile(path, file.body);
        }
    }
    for (const Error& error : arguments.verbose ? loaded->files.front().copy.errors : std::vector<Error>())
        printNotice(error.summary());
    for (const Notice& notice : loaded->notices)
        printNotice(Tr::tr("%1: %2").arg(id, notice.text()));
}

ExitStatus reporting(const std::function<void()>& work)
{
    const auto result = attempt(work);
    if (!result)
        printNotice(result.error().text());
    return result ? Done : Failed;
}

} // namespace

ExitStatus runCommand(const Arguments& arguments, Library& library)
{
    Progress progress;
    library.renewStaleCopies(arguments.loss);
    switch (arguments.command) {
    case Arguments::Command::Export:
        return reporting([&] { exportView(arguments, library, progress); });
    case Arguments::Command::Inspect:
        return reporting(
            [&] { print(inspect(resolveView(arguments.source, {}, library, progress).source, library, progress)); });
    case Arguments::Command::Fetch:
        break;
    default:
        return reporting([&] {
            print(arguments.command == Arguments::Command::Help ? helpText().toUtf8()
                                                                : "twstats " TWSTATS_VERSION "\n");
        });
    }
    ExitStatus status = Done;
    for (const Dataset& dataset : catalog()) {
        const bool isWanted = arguments.datasets.isEmpty() ? !dataset.madeUp && dataset.id != portalCatalogId
                                                           : arguments.datasets.contains(dataset.id);
        if (isWanted)
            status = std::max(status, reporting([&] { fetchDataset(dataset.id, arguments, library, progress); }));
    }
    return status;
}

void printNotice(const QString& text)
{
    std::fputs(("twstats: " + text + '\n').toUtf8().constData(), stderr);
}

} // namespace twstats
