#pragma once

#include <QCommandLineParser>

#include <optional>

namespace clab {

/// The words after a command. Every fault in them throws InputError.
class Arguments {
public:
    /// In `options`, a name that ends in '=' takes a value.
    Arguments(const QString& command, const QStringList& words, const QStringList& options);

    /// The one word that is no option.
    std::optional<QString> subject() const;
    void requireSubject() const;

    /// False for one that this command does not take.
    bool has(const QString& option) const { return m_known.contains(option) && m_parser.isSet(option); }
    QString text(const QString& option, const QString& fallback = {}) const;
    QString required(const QString& option) const;
    QStringList all(const QString& option) const { return m_parser.values(option); }
    /// Names parted by commas, from every use of the option.
    std::vector<std::string> names(const QString& option) const;
    /// The same, for each use.
    std::vector<std::vector<std::string>> nameLists(const QString& option) const;
    int count(const QString& option, int fallback, int least, int most) const;
    /// Seconds, from a time of 0 or more that may have a unit.
    double time(const QString& option, double fallback) const;

private:
    QString m_command;
    QStringList m_known;
    QCommandLineParser m_parser;
};

} // namespace clab
