#include "models/read/formats/JsonShapes.h"

#include "models/read/Limits.h"

namespace twstats::json {
namespace {

/// An object with more members than this is a map from keys, and no record.
constexpr size_t mostFields = 100;
/// A list is taken to hold no tables if its first items hold none.
constexpr size_t itemsLookedAt = 8;

struct Outline {
    Type type = Type::Scalar;
    /// Of members or items.
    size_t count = 0;
    Type firstType = Type::Scalar;
    size_t firstCount = 0;
    /// As far as they were looked at.
    bool holdsOnlyScalars = true;
    /// Its keys are "0", "1" and so on, as pandas writes a column.
    bool isNumbered = true;
    bool namesColumns = false;

    void add(const Outline& inner)
    {
        if (count++ == 0) {
            firstType = inner.type;
            firstCount = inner.count;
        }
        holdsOnlyScalars = holdsOnlyScalars && inner.type == Type::Scalar;
    }
    bool isListOf(Type item) const { return type == Type::List && count > 0 && firstType == item; }
};

bool areNamedRows(const std::vector<Outline>& members)
{
    return std::ranges::any_of(members, [&](const Outline& rows) {
        return rows.isListOf(Type::List) && std::ranges::any_of(members, [&](const Outline& names) {
                   const bool fits = names.isListOf(Type::Scalar) && names.count == rows.firstCount && names.count > 1;
                   return fits ||
                          (names.namesColumns && (names.isListOf(Type::Scalar) || names.isListOf(Type::Object)));
               });
    });
}

/// Scalars may stand beside the columns, and beside lists also objects of scalars.
Shape shapeOfColumns(std::vector<Outline> members)
{
    if (!std::ranges::all_of(members, &Outline::holdsOnlyScalars))
        return Shape::Other;
    const bool hasLists = std::ranges::any_of(members, [](const Outline& member) { return member.type == Type::List; });
    std::erase_if(members, [&](const Outline& member) {
        return member.type == Type::Scalar || (hasLists && member.type == Type::Object && member.count <= mostFields);
    });
    if (members.empty() || (members.size() == 1 && members.front().count <= mostFields))
        return Shape::Other;
    const auto isColumn = [&](const Outline& member) {
        if (hasLists)
            return member.type == Type::List && member.count == members.front().count && member.count > 1;
        return (member.isNumbered && member.count > 0) || (members.size() > 1 && member.count > mostFields);
    };
    if (!std::ranges::all_of(members, isColumn))
        return Shape::Other;
    return hasLists ? Shape::ListColumns : Shape::KeyedColumns;
}

class Survey {
public:
    Shapes shapes;

    Outline outlineOf(Value& value, int depth)
    {
        Outline outline{typeOf(value)};
        if (outline.type == Type::Scalar)
            return outline;
        if (depth > limits::nesting)
            limits::refuse(limits::Limit::Nesting);
        if (outline.type == Type::Object) {
            surveyObject(value, depth, outline);
            return outline;
        }
        const size_t namedRowsBefore = m_namedRows;
        for (auto found : value.get_array()) {
            Value item = found.value();
            const bool isWorthLook = outline.count < itemsLookedAt || m_namedRows > namedRowsBefore;
            // Nothing follows the outermost list, and nothing asks for its length.
            if (!isWorthLook && depth == 1)
                break;
            outline.add(isWorthLook ? outlineOf(item, depth + 1) : Outline{typeOf(item)});
        }
        return outline;
    }

private:
    void surveyObject(Value& value, int depth, Outline& outline)
    {
        const char* start = value.raw_json_token().data();
        std::vector<Outline> members;
        forEachMember(value.get_object(), [&](std::string_view key, Value& member) {
            outline.isNumbered = outline.isNumbered && key == std::to_string(outline.count);
            if (members.size() == mostFields) {
                outline.add({typeOf(member)});
                return;
            }
            members.push_back(outlineOf(member, depth + 1));
            members.back().namesColumns = namesColumns(key);
            outline.add(members.back());
        });
        const bool isMap = outline.count > mostFields;
        const Shape columns = shapeOfColumns(members);
        if (areNamedRows(members)) {
            shapes[start] = Shape::NamedRows;
            ++m_namedRows;
        } else if (columns != Shape::Other && (!isMap || outline.firstCount > outline.count)) {
            shapes[start] = columns;
        } else if (isMap && std::ranges::all_of(
                                members, [&](const Outline& member) { return member.type == outline.firstType; })) {
            shapes[start] = Shape::Keyed;
        }
    }

    size_t m_namedRows = 0;
};

} // namespace

Shapes shapesIn(Value& root)
{
    Survey survey;
    survey.outlineOf(root, 1);
    return std::move(survey.shapes);
}

bool namesColumns(std::string_view key)
{
    key = key.substr(0, key.find_last_not_of("0123456789") + 1);
    return isAnyOf(squeezed(key), {"fields", "columns", "cols", "header", "headers", "titles", "columnnames"});
}

} // namespace twstats::json
