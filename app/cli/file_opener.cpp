#include "app/cli/file_opener.h"

#include "app/panels/library.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace clab {

FileOpener::FileOpener(Library& library, QStringList words) : m_library(library), m_words(std::move(words)) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    if (const QString path = static_cast<QFileOpenEvent*>(event)->file(); !m_words.removeOne(path))
        m_library.open(path);
    return true;
}

} // namespace clab
