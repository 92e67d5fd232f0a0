#pragma once

#include <QObject>
#include <QStringList>

namespace clab {

class Library;

/// For as long as it lives, it opens the files that macOS hands over: a double click there gives no argument.
class FileOpener : public QObject {
public:
    /// macOS hands over the command line's `words` too, which are already dealt with.
    FileOpener(Library& library, QStringList words);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    Library& m_library;
    QStringList m_words;
};

} // namespace clab
