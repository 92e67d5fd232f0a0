#pragma once

#include <QPointer>
#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// Colours a model file in a TextEdit: tables, keys, comments, and within formulas the numbers and functions.
class ModelHighlighter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target MEMBER m_target NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)

public:
    explicit ModelHighlighter(QObject* parent = nullptr);

    /// As one step that can be undone, and without touching what stays the same.
    Q_INVOKABLE void replaceText(const QString& text);
    /// Where each line starts, in pixels from the top, and where the last one ends.
    Q_INVOKABLE QList<double> lineTops() const;
    Q_INVOKABLE int positionOfLine(int line) const;

signals:
    void changed();

private:
    QQuickTextDocument* m_target = nullptr;
    bool m_dark = false;
    QPointer<QSyntaxHighlighter> m_highlighter;
};

} // namespace clab
