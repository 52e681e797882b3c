#include "models/view/ViewFile.h"

#include "models/base/Files.h"
#include "models/view/StepTypes.h"
#include "models/view/ViewFields.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace twstats {
namespace {

template <class T>
constexpr bool isList = requires(T list) { list.push_back(list.front()); } && !std::is_same_v<T, QString>;
template <class T>
constexpr bool isMap = requires(T map) { map.firstKey(); };
template <class T>
constexpr bool isOptional = requires(T value) { value.has_value(); };

/// A source of one file is stored as that file, and any other as a list under this key.
constexpr auto severalFiles = "files";

struct Writer {
    const std::optional<QDir>& folder;
    QJsonObject object = {};

    template <class T>
    QJsonValue write(const T& value) const
    {
        if constexpr (std::is_enum_v<T>) {
            return stored::nameOf(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            return value;
        } else if constexpr (isOptional<T>) {
            return value ? write(*value) : QJsonValue();
        } else if constexpr (isList<T>) {
            QJsonArray array;
            for (const auto& item : value)
                array << write(item);
            return array;
        } else if constexpr (isMap<T>) {
            QJsonObject map;
            for (auto item = value.cbegin(); item != value.cend(); ++item)
                map[item.key()] = write(item.value());
            return map;
        } else if constexpr (std::is_same_v<T, Step>) {
            QJsonObject step;
            Step copy = value;
            visitStep(copy, [&](const auto& held) { step[held.traits.name] = this->write(held); });
            return step;
        } else if constexpr (std::is_same_v<T, Source>) {
            if (value.files.size() > 1)
                return QJsonObject{{severalFiles, write(value.files)}};
            return value.isEmpty() ? QJsonValue() : write(value.files.front());
        } else {
            Writer inner{folder};
            // fields() also serves for reading, so it is not const.
            T(value).fields(inner);
            return inner.object;
        }
    }

    /// Empty values are left out, to keep the file readable. So no default may be a text that can also be empty.
    template <class T>
    void operator()(const char* key, const T& value)
    {
        const QJsonValue json = write(value);
        // Compared as values, because in Qt 6.11 any value equals a bare empty array or object.
        if (!QJsonArray{QJsonValue(), QString(), QJsonArray(), QJsonObject()}.contains(json))
            object[key] = json;
    }

    /// Files are kept as absolute paths, so anything else is a dataset's id or an address.
    void location(const QString& location)
    {
        if (QDir::isAbsolutePath(location))
            (*this)("file", folder ? folder->relativeFilePath(location) : location);
        else
            (*this)(isAddress(location) ? "address" : "dataset", location);
    }
};

[[noreturn]] void failAt(const QString& key)
{
    fail({[key] { return Tr::tr("\"%1\" in this view is not understood.").arg(key); },
          [] { return Tr::tr("Correct it, or build the view again."); }});
}

struct Reader {
    const std::optional<QDir>& folder;
    QJsonObject object = {};

    Step readStep(const QJsonValue& json) const
    {
        const QString name = json.toObject().keys().join(", ");
        for (Step& step : newSteps()) {
            if (name == QLatin1String(step.traits().name)) {
                visitStep(step, [&](auto& held) { this->read(name, json[name], held); });
                return std::move(step);
            }
        }
        failAt(name.isEmpty() ? "steps" : name);
    }

    void readSource(const QJsonObject& json, Source& source) const
    {
        if (json.keys() == QStringList{severalFiles})
            read(severalFiles, json[severalFiles], source.files);
        else
            readObject(json, source.files.emplace_back());
        std::erase(source.files, SourceFile());
    }

    template <class T>
    void read(const QString& key, const QJsonValue& json, T& value) const
    {
        const auto require = [&](bool holds) {
            if (!holds)
                failAt(key);
        };
        if constexpr (std::is_enum_v<T>) {
            const std::optional<T> found = stored::named<T>(json.toString());
            require(found.has_value());
            value = found.value_or(value);
        } else if constexpr (std::is_same_v<T, QString>) {
            require(json.isString() || json.isDouble());
            value = json.isString() ? json.toString() : toQString(plainNumber(json.toDouble()));
        } else if constexpr (std::is_arithmetic_v<T>) {
            require(std::is_same_v<T, bool>  ? json.isBool()
                    : std::is_same_v<T, int> ? json.toInt(-1) >= 0
                                             : json.isDouble());
            value = json.toVariant().value<T>();
        } else if constexpr (isOptional<T>) {
            read(key, json, value.emplace());
        } else if constexpr (isList<T>) {
            require(json.isArray());
            for (const auto& item : json.toArray()) {
                if constexpr (std::is_same_v<typename T::value_type, Step>)
                    value.push_back(readStep(item));
                else
                    read(key, item, value.emplace_back());
            }
        } else {
            require(json.isObject());
            readObject(json.toObject(), value);
        }
    }

    template <class T>
    void readObject(const QJsonObject& json, T& value) const
    {
        if constexpr (isMap<T>) {
            for (const QString& key : json.keys())
                read(key, json[key], value[key]);
        } else if constexpr (std::is_same_v<T, Source>) {
            readSource(json, value);
        } else {
            Reader inner{folder, json};
            value.fields(inner);
            // A misspelt key that was passed over would give a wrong answer.
            if (!inner.object.isEmpty())
                failAt(inner.object.keys().front());
        }
    }

    template <class T>
    void operator()(const char* key, T& value)
    {
        if (object.contains(key))
            read(key, object.take(key), value);
    }

    void location(QString& location)
    {
        (*this)("file", location);
        if (!location.isEmpty())
            location = QDir::cleanPath(folder.value_or(QDir()).absoluteFilePath(location));
        (*this)("address", location);
        (*this)("dataset", location);
    }
};

QJsonObject readJsonFile(const QString& path)
{
    constexpr qint64 largest = 10'000'000;
    const QByteArray bytes = readWholeFile(path, largest);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        fail({[] { return Tr::tr("This is not valid JSON."); },
              [] { return Tr::tr("Correct it, or build the view again."); }, bytes.left(error.offset).count('\n') + 1});
    return document.object();
}

void refuseNewer(const QJsonObject& json)
{
    if (const int version = json["twview"].toInt(); version > viewFileVersion)
        fail({[version] { return Tr::tr("It was saved by a newer version of the program (format %1).").arg(version); },
              [] { return Tr::tr("Update the program. The file has been left as it is."); }});
}

} // namespace

QJsonObject toJson(const View& view, const std::optional<QDir>& folder)
{
    QJsonObject json = Writer{folder}.write(view).toObject();
    json["twview"] = viewFileVersion;
    return json;
}

View viewFromJson(const QJsonObject& json, const std::optional<QDir>& folder)
{
    refuseNewer(json);
    QJsonObject rest = json;
    if (rest.take("twview").toInt() < 1)
        fail({[] { return Tr::tr("It is not a saved view."); }});
    View view;
    Reader{folder}.readObject(rest, view);
    return view;
}

View readViewFile(const QString& path)
{
    return concerning(path, [&] { return viewFromJson(readJsonFile(path), QFileInfo(path).absoluteDir()); });
}

void writeViewFile(const View& view, const QString& path)
{
    if (const auto existing = attempt([&] { return readJsonFile(path); }))
        concerning(path, [&] { refuseNewer(*existing); });
    writeWholeFile(path, QJsonDocument(toJson(view, QFileInfo(path).absoluteDir())).toJson());
}

bool isViewFile(const QString& location)
{
    return location.endsWith(".twview", Qt::CaseInsensitive) && !isAddress(location);
}

} // namespace twstats
