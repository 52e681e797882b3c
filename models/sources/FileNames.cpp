#include "models/sources/FileNames.h"

#include "models/base/Error.h"
#include "models/table/Collator.h"
#include "models/table/HeadingPeriods.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

QStringList tablesIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList(tablePatterns(), QDir::Files);
    // Office keeps such a file beside each one that is open.
    names.removeIf([](const QString& name) { return name.startsWith("~$"); });
    if (names.isEmpty())
        fail({.what = [] { return Tr::tr("There is no table in this folder."); },
              .advice = [] { return Tr::tr("Choose the folder that holds the files themselves."); },
              .file = QDir::toNativeSeparators(folder)});
    for (QString& name : names)
        name = QDir(folder).filePath(name);
    return inOrderOfNames(names);
}

/// Each run of digits in the name, with whatever may make a period of it. Invalid where it is none.
std::vector<Period> candidatesIn(const QString& name)
{
    static const QRegularExpression run(
        R"(\d+(?:(?:[-_MQH]|年度?第?|月)\d{1,2}(?!\d)){0,2}(?:學年度?|年[上下]半年|[年月日季])?)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Period> periods;
    for (const QRegularExpressionMatch& match : run.globalMatch(name.normalized(QString::NormalizationForm_KC)))
        periods.push_back(periodOfLabel(match.captured().replace('_', '-')));
    return periods;
}

std::vector<Period> periodsIn(const QStringList& names)
{
    std::vector<std::vector<Period>> candidates;
    for (const QString& name : names)
        candidates.push_back(candidatesIn(name));
    const size_t fewest = std::ranges::min(candidates, {}, &std::vector<Period>::size).size();
    for (size_t place = 0; place < fewest; ++place) {
        std::vector<Period> periods;
        periods.reserve(candidates.size());
        for (const std::vector<Period>& ofName : candidates)
            periods.push_back(ofName[place]);
        const Period first = periods.front();
        if (first.isValid() &&
            size_t(std::ranges::count(periods, first.frequency, &Period::frequency)) == periods.size() &&
            size_t(std::ranges::count(periods, first.key(), &Period::key)) < periods.size())
            return periods;
    }
    return {};
}

} // namespace

QStringList tablePatterns()
{
    return {"*.csv", "*.tsv",  "*.txt", "*.xml",  "*.json", "*.jsonl", "*.xlsx", "*.xls",
            "*.ods", "*.fods", "*.htm", "*.html", "*.mht",  "*.mhtml", "*.px",   "*.zip"};
}

QStringList inOrderOfNames(const QStringList& paths)
{
    Collator collator(Language::English);
    std::multimap<std::string, QString> ofKey;
    for (const QString& path : paths)
        ofKey.emplace(collator.keyOf(path.toStdString()), path);
    QStringList sorted;
    for (const auto& [key, path] : ofKey)
        sorted << path;
    return sorted;
}

std::vector<SourceFile> filesOf(const Source& source)
{
    std::vector<SourceFile> files;
    for (const SourceFile& file : source.files) {
        const bool isFolder = QDir::isAbsolutePath(file.location) && QFileInfo(file.location).isDir();
        for (const QString& location : isFolder ? tablesIn(file.location) : QStringList{file.location}) {
            const SourceFile listed{location, file.options, file.credit};
            if (std::ranges::find(files, listed) == files.end())
                files.push_back(listed);
        }
    }
    return files;
}

void relocate(View& view, const QString& from, const QString& to)
{
    for (Source* source : view.sources()) {
        for (SourceFile& file : source->files) {
            const QString beside =
                QDir::cleanPath(QFileInfo(to).dir().filePath(QFileInfo(from).dir().relativeFilePath(file.location)));
            if (file.location == from)
                file.location = to;
            else if (QDir::isAbsolutePath(file.location) && !QFileInfo::exists(file.location) &&
                     QFileInfo::exists(beside))
                file.location = beside;
        }
    }
}

std::vector<Period> periodsInNames(const std::vector<SourceFile>& files)
{
    QStringList descriptions;
    QStringList names;
    QStringList folders;
    for (const SourceFile& file : files) {
        descriptions << file.credit.part;
        names << QFileInfo(SourceFile{file.location}.name()).completeBaseName();
        folders << file.location.section('/', -2, -2);
    }
    for (const QStringList& texts : {descriptions, names, folders}) {
        if (std::vector<Period> periods = periodsIn(texts); !periods.empty())
            return periods;
    }
    return {};
}

} // namespace twstats
