#include "tests/support/Support.h"

#include "models/engine/Requirements.h"

#include <QProcess>
#include <QStringEncoder>

namespace twstats::test {
namespace {

NetworkOptions confined(NetworkOptions network, const QString& mirror, const QTemporaryDir& folder)
{
    network.mirror = mirror.isEmpty() ? folder.filePath("empty-mirror") : mirror;
    network.firstRetryDelay = std::chrono::milliseconds(1);
    return network;
}

void startInEnglish()
{
    setLanguage(Language::English);
}

} // namespace

QString sharedPath(const QString& name)
{
    return QDir::cleanPath(SOURCE_DIR "/../shared/data/" + name);
}

QByteArray encoded(const QString& text, const char* encoding)
{
    return QStringEncoder(encoding)(text);
}

ReadTable read(const QByteArray& bytes, const ReadOptions& options)
{
    Progress progress;
    return readTable(bytes, options, progress);
}

QString failureOf(const std::function<void()>& work)
{
    const auto result = attempt(work);
    return result ? QString() : result.error().text();
}

QString flat(const Slice& rows, const QStringList& columns)
{
    std::vector<const Column*> chosen = columnsNamed(*rows.table, columns);
    for (size_t index = 0; columns.isEmpty() && index < rows.table->columns.size(); ++index)
        chosen.push_back(&rows.table->columns[index]);
    QStringList lines;
    for (const Row row : *rows.rows) {
        QStringList cells;
        for (const Column* column : chosen)
            cells << toQString(column->plain(row, currentLanguage()));
        lines << (rows.table->totals.contains(row) ? "*" : "") + cells.join('|');
    }
    return lines.join(' ');
}

QString flat(const Table& table)
{
    return flat(Slice::whole(table));
}

QString headings(const Table& table)
{
    QStringList ids;
    for (const Column& column : table.columns)
        ids << column.info.id;
    return ids.join('|');
}

Outcome outcomeOf(const QByteArray& text, const View& view, const QByteArray& other)
{
    Progress progress;
    return evaluate(
        view, Slice::whole(read(text).table), [&](const Source&) { return Slice::whole(read(other).table); }, progress);
}

QString resultOf(const QByteArray& text, const std::vector<Step>& steps, const QByteArray& other)
{
    const Outcome outcome = outcomeOf(text, {.source = {}, .steps = steps}, other);
    return outcome.error ? outcome.error->what() : flat(outcome.result());
}

QString noticesIn(const Outcome& outcome)
{
    QStringList texts;
    for (const Notice& notice : outcome.last.notices)
        texts << notice.text();
    return texts.join(' ');
}

Sandbox::Sandbox(const QString& mirror, NetworkOptions network)
    : library(confined(std::move(network), mirror, folder), folder.path())
{
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(folder.filePath(name)).path());
    writeWholeFile(folder.filePath(name), bytes);
    return folder.filePath(name);
}

AnswerPtr Sandbox::ask(const QString& location, const QString& viewName, const std::vector<Step>& filters)
{
    return ask(Source::at(location), viewName, filters);
}

AnswerPtr Sandbox::ask(const Source& source, const QString& viewName, const std::vector<Step>& filters)
{
    View view = resolveView(source, viewName, library, progress);
    view.steps.insert(view.steps.begin(), filters.begin(), filters.end());
    return answer(view, library, Detail::Window, progress);
}

Run runProgram(const QStringList& arguments, const QString& home, const QString& mirror, const QString& shellPrefix)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        environment.insert(name, home);
    environment.insert("TWSTATS_MIRROR", mirror.isEmpty() ? home + "/empty-mirror" : mirror);
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(home);
    if (shellPrefix.isEmpty())
        process.start(PROGRAM, arguments);
    else
        process.start("sh", QStringList{"-c", shellPrefix + R"(; exec "$0" "$@")", PROGRAM} + arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

// Without a language, plurals would read "row(s)".
Q_COREAPP_STARTUP_FUNCTION(startInEnglish)

} // namespace twstats::test
