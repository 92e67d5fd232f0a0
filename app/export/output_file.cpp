#include "app/export/output_file.h"

#include "core/support/errors.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace clab {

OutputFile::OutputFile(const QString& path) : m_path(path) {
    const QFileInfo target(path);
    if (path.isEmpty() || target.isDir())
        fail(path.isEmpty() ? "the name is empty" : "it is a folder");
    if (!target.dir().exists())
        fail("the folder '" + QDir::toNativeSeparators(target.path()) + "' does not exist");
    // A device or a pipe cannot be replaced, only written to.
    if (target.exists() && !target.isFile())
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

void OutputFile::write(std::string_view text) {
    const auto size = static_cast<qint64>(text.size());
    if (m_file->write(text.data(), size) != size)
        fail(m_file->errorString());
}

void OutputFile::commit() {

    auto* atomic = qobject_cast<QSaveFile*>(m_file.get());
    if (m_file->error() != QFileDevice::NoError || !m_file->flush() || (atomic != nullptr && !atomic->commit()))
        fail(m_file->errorString());
}

void OutputFile::fail(const QString& cause) const {
    throw WorkError(("cannot write '" + QDir::toNativeSeparators(m_path) + "': " + cause).toStdString());
}

void writeFile(const QString& path, std::string_view content) {
    OutputFile file(path);
    file.write(content);
    file.commit();
}

std::string readFile(const QString& path) {
    constexpr qint64 enough = 2 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(("cannot read '" + path + "': " + file.errorString()).toStdString());
    return file.read(enough).toStdString();
}

QSize parseSize(const QString& text) {
    constexpr int smallest = 160;
    constexpr int largest = 8192;
    static const QRegularExpression pattern(R"(^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallest || std::max(size.width(), size.height()) > largest)
        throw InputError(QString("the size must be WIDTHxHEIGHT, such as 1920x1080, each from %1 to %2; not '%3'")
                             .arg(smallest)
                             .arg(largest)
                             .arg(text)
                             .toStdString());
    return size;
}

int parseCount(const QString& text, const std::string& what, int least, int most) {
    const int number = text.toInt();
    if (number < least || number > most)
        throw InputError(
            what +
            QString(" must be a whole number from %1 to %2, not '%3'").arg(least).arg(most).arg(text).toStdString());
    return number;
}

QString checkedExtension(const QString& path, const QStringList& allowed) {
    QString extension = QFileInfo(path).suffix().toLower();
    if (!allowed.contains(extension))
        throw InputError(("the name '" + path + "' must end in ." + allowed.join(" or .")).toStdString());
    return extension;
}

} // namespace clab
