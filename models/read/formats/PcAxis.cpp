#include "models/base/Match.h"
#include "models/read/formats/PcAxisKeywords.h"
#include "models/read/formats/Readers.h"

#include <cmath>

// The table is laid out as its publisher did: a column of labels for each variable of the stub, and a column of figures
// for each combination of the heading's.
namespace twstats {
namespace {

struct Variable {
    std::string name;
    PcAxisKeywords::Texts values;
    /// For a file with KEYS, where each row names its values or their codes.
    std::map<std::string, size_t, std::less<>> placeOfKey = {};
    /// The value that the row or column in hand has.
    size_t at = 0;

    const std::string& value() const { return values[at]; }
};
using Variables = std::vector<Variable>;

Variables variablesOf(const PcAxisKeywords& keywords, const std::string& side)
{
    Variables variables;
    for (const std::string& name : keywords.list(side)) {
        if (trimmed(name).empty())
            continue;
        if (variables.size() == size_t(limits::nesting))
            limits::refuse(limits::Limit::Nesting);
        Variable& variable =
            variables.emplace_back(Variable{std::string(trimmed(name)), keywords.list("VALUES", name)});
        if (variable.values.empty())
            fail({[name = toQString(name)] {
                      return Tr::tr("The PC-Axis file does not list the values of \"%1\".").arg(name);
                  },
                  [] { return Tr::tr("Download or save it again."); }});
        if (const std::string keys = keywords.text("KEYS", name); !keys.empty()) {
            const PcAxisKeywords::Texts& texts = keywords.list(keys, name);
            for (size_t at = 0; at < std::min(texts.size(), variable.values.size()); ++at)
                variable.placeOfKey.emplace(trimmed(texts[at]), at);
        }
    }
    return variables;
}

double combinationsOf(const Variables& variables)
{
    double count = 1;
    for (const Variable& variable : variables)
        count *= double(variable.values.size());
    return count;
}

/// The last variable changes fastest.
void advance(Variables& variables)
{
    for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
        if (++variable->at < variable->values.size())
            return;
        variable->at = 0;
    }
}

/// The next figure, key or quoted mark, or nothing at the end.
std::optional<std::string_view> takeDatum(std::string_view& data)
{
    constexpr std::string_view separators = " \t\r\n,;\x1A";
    data.remove_prefix(std::min(data.find_first_not_of(separators), data.size()));
    if (data.empty())
        return {};
    const bool isQuoted = takePrefix(data, {"\""});
    const std::string_view datum = data.substr(0, data.find_first_of(isQuoted ? "\"" : separators));
    data.remove_prefix(std::min(datum.size() + 1, data.size()));
    return datum;
}

/// Agencies also write "see the item" here, or list the units of all the items.
QString singleUnit(const std::string& units)
{
    return containsAny(squeezed(units), {"、", ",", ";", "項目", "指標", "如", "見", "see"}) ? QString()
                                                                                             : toQString(units);
}

/// `content` is the value of the CONTVARIABLE that the figures have, if there is one.
Declaration declarationOfFigures(const PcAxisKeywords& keywords, const std::string& content)
{
    const auto stated = [&](const std::string& keyword) {
        const std::string own = keywords.text(keyword, content);
        return own.empty() ? keywords.text(keyword) : own;
    };
    Declaration declared{.role = Declaration::Role::Figure, .unit = singleUnit(stated("UNITS"))};
    if (const std::string kind = stated("STOCKFA"); kind == "S")
        declared.kind = Declaration::Kind::Stock;
    else if (kind == "F")
        declared.kind = Declaration::Kind::Flow;
    else if (kind == "A")
        declared.kind = Declaration::Kind::Average;
    return declared;
}

/// YES says only that the values may be added up.
std::string totalOf(const PcAxisKeywords& keywords, const Variable& variable)
{
    const std::string label = keywords.text("ELIMINATION", variable.name);
    return label == "YES" || label == "NO" ? std::string() : label;
}

void putHeading(Grid& grid, const PcAxisKeywords& keywords, const Variables& stub, Variables heading)
{
    const auto addColumn = [&](const std::string& name, Declaration declared) {
        grid.put(0, grid.columns.size(), name);
        grid.columns.back().declared = std::move(declared);
    };
    for (const Variable& variable : stub) {
        const bool isTime = !keywords.list("TIMEVAL", variable.name).empty();
        addColumn(variable.name, {.role = isTime ? Declaration::Role::Period : Declaration::Role::Label,
                                  .totalLabel = toQString(totalOf(keywords, variable))});
    }
    const std::string contents = keywords.text("CONTVARIABLE");
    // Where the contents go down the rows, the file's one UNITS holds for only the first of them.
    const bool differByRow = std::ranges::any_of(
        stub, [&](const Variable& variable) { return variable.name == contents && variable.values.size() > 1; });
    for (auto left = size_t(combinationsOf(heading)); left > 0; --left, advance(heading)) {
        std::string name;
        std::string content;
        std::string total;
        for (const Variable& variable : heading) {
            name.append(name.empty() ? std::string_view(variable.value())
                                     : ' ' + std::string(trimmed(variable.value())));
            if (variable.name == contents)
                content = variable.value();
            if (trimmed(variable.value()) == totalOf(keywords, variable))
                total = trimmed(variable.value());
        }
        Declaration declared =
            differByRow ? Declaration{Declaration::Role::Figure} : declarationOfFigures(keywords, content);
        declared.totalLabel = toQString(total);
        addColumn(heading.empty() ? keywords.text("CONTENTS") : name, std::move(declared));
    }
    grid.rowCount = 1;
}

void takeKey(Variable& variable, std::string_view key)
{
    const auto found = variable.placeOfKey.find(trimmed(key));
    if (found == variable.placeOfKey.end())
        fail({[key = toQString(key).left(40), name = toQString(variable.name)] {
                  return Tr::tr("The PC-Axis file has no item \"%1\" in \"%2\".").arg(key, name);
              },
              [] { return Tr::tr("Download or save it again."); }});
    variable.at = found->second;
}

void putRows(Grid& grid, std::string_view data, Variables stub, const Progress& progress)
{
    const size_t width = grid.columns.size() - stub.size();
    const auto keys =
        size_t(std::ranges::count_if(stub, [](const Variable& variable) { return !variable.placeOfKey.empty(); }));
    size_t count = 0;
    for (std::string_view rest = data; takeDatum(rest);)
        ++count;
    const double rows = keys > 0 ? std::ceil(double(count) / double(keys + width)) : combinationsOf(stub);
    if (rows > limits::rows)
        limits::refuse(limits::Limit::Rows);
    if (const double expected = rows * double(keys + width); double(count) != expected)
        fail({[=] {
                  return Tr::tr("The PC-Axis file has %L1 figures, but its headings call for %L2.")
                      .arg(count)
                      .arg(expected, 0, 'f', 0);
              },
              [] { return Tr::tr("The file may be cut off: download or save it again."); }});

    for (; grid.rowCount <= rows; ++grid.rowCount, advance(stub)) {
        progress.check();
        for (size_t column = 0; column < stub.size(); ++column) {
            if (!stub[column].placeOfKey.empty())
                takeKey(stub[column], *takeDatum(data));
            grid.put(grid.rowCount, column, stub[column].value());
        }
        for (size_t column = stub.size(); column < grid.columns.size(); ++column) {
            // From one to six dots give the reason why a figure is missing.
            const std::string_view datum = *takeDatum(data);
            grid.put(grid.rowCount, column, datum.find_first_not_of('.') == std::string_view::npos ? "…" : datum);
        }
    }
}

void addNotes(Grid& grid, const PcAxisKeywords& keywords, ReadReport& report)
{
    const std::string title = keywords.text("TITLE");
    const bool isChinese = hasChinese(toQString(title));
    const auto add = [&](QStringList& notes, const char* lead, const std::string& text) {
        // A # breaks the line.
        for (const QString& line : toQString(text).split('#')) {
            if (std::ranges::any_of(line, [](QChar c) { return c.isLetterOrNumber() || c == '%'; }))
                notes << lead + line.trimmed();
        }
    };
    add(report.notes, "", title.empty() ? keywords.text("DESCRIPTION") : title);
    report.title = report.notes.value(0);
    add(report.notes, isChinese ? "單位：" : "Unit: ", keywords.text("UNITS"));
    for (const std::string& content : keywords.list("VALUES", keywords.text("CONTVARIABLE"))) {
        if (const std::string unit = keywords.text("UNITS", content); !unit.empty())
            grid.footnotes << toQString(std::string(trimmed(content)) + ": " + unit);
    }
    add(grid.footnotes, isChinese ? "資料來源：" : "Source: ", keywords.text("SOURCE"));
    add(grid.footnotes, "", keywords.text("NOTEX"));
    add(grid.footnotes, "", keywords.text("NOTE"));
}

} // namespace

Grid readPcAxis(TextStream& text, ReadContext& context)
{
    const std::string whole = text.readAllChecked();
    const PcAxisKeywords keywords(whole);
    Variables stub = variablesOf(keywords, "STUB");
    Variables heading = variablesOf(keywords, "HEADING");
    // The figures come in the same order when the heading's first variable becomes the stub's last.
    while (combinationsOf(heading) + double(stub.size()) > limits::columns) {
        if (std::ranges::any_of(stub, [](const Variable& variable) { return !variable.placeOfKey.empty(); }))
            limits::refuse(limits::Limit::Columns);
        stub.push_back(std::move(heading.front()));
        heading.erase(heading.begin());
    }
    Grid grid;
    grid.keyed = true;
    putHeading(grid, keywords, stub, std::move(heading));
    putRows(grid, keywords.data(), std::move(stub), context.progress);
    addNotes(grid, keywords, context.report);
    return grid;
}

} // namespace twstats
