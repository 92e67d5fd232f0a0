#include "app/style/model_highlighter.h"

#include "app/style/palette.h"
#include "core/expression/formula.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextCursor>

namespace clab {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, const Palette& palette) : QSyntaxHighlighter(document), m_palette(palette) {}

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression token(
            R"re((?<comment>#.*)|(?<table>^\s*\[\[?[\w. -]+\]\]?(?=\s*(?:#|$)))|(?<key>[\w.-]+)(?=\s*=)|(?<text>"[^"]*"?|'[^']*'?)|(?<number>\b\d[\d.]*(?:e[-+]?\d+)?))re",
            QRegularExpression::UseUnicodePropertiesOption);
        static const QStringList words{"title", "question", "answer", "idealizations",
                                       "label", "unit",     "symbol", "draw"};
        QString key;
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            if (match.hasCaptured("comment")) {
                paint(match, 0, m_palette.muted);
            } else if (match.hasCaptured("table")) {
                paint(match, 0, m_palette.accent);
            } else if (match.hasCaptured("key")) {
                key = match.captured().toLower();
            } else if (match.hasCaptured("number")) {
                paint(match, 0, m_palette.color(Idea::Reaction));
            } else {
                paint(match, 0, m_palette.color(words.contains(key) ? Idea::Friction : Idea::Velocity));
                if (!words.contains(key))
                    highlightFormula(match.captured(), match.capturedStart());
            }
        }
    }

private:
    void paint(const QRegularExpressionMatch& match, qsizetype offset, const QColor& color) {
        setFormat(static_cast<int>(offset + match.capturedStart()), static_cast<int>(match.capturedLength()), color);
    }

    void highlightFormula(const QString& formula, qsizetype offset) {
        static const QRegularExpression token(R"(\d[\d.]*(?:e[-+]?\d+)?|[^\W\d][\w.]*|[<>=≤≥]+)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch& match : token.globalMatch(formula)) {
            const QChar first = match.captured().at(0);
            if (first.isDigit())
                paint(match, offset, m_palette.color(Idea::Reaction));
            else if (first.isSymbol() || isFunctionName(match.captured().toStdString()))
                paint(match, offset, m_palette.color(Idea::Acceleration));
        }
    }

    const Palette& m_palette;
};

} // namespace

ModelHighlighter::ModelHighlighter(QObject* parent) : QObject(parent) {
    connect(this, &ModelHighlighter::changed, this, [this] {
        delete m_highlighter;
        if (m_target != nullptr)
            m_highlighter = new Highlighter(m_target->textDocument(), Palette::of(m_dark));
    });
}

void ModelHighlighter::replaceText(const QString& text) {
    QTextDocument* document = m_target->textDocument();
    const QString old = document->toPlainText();
    const auto same = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
    if (old == text)
        return;
    QTextCursor cursor(document);
    cursor.setPosition(static_cast<int>(same));
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(same));
    if (old.isEmpty())
        document->clearUndoRedoStacks();
}

QList<double> ModelHighlighter::lineTops() const {
    constexpr qsizetype mostLines = 2000;
    QList<double> tops;
    if (m_target == nullptr)
        return tops;
    const QTextDocument* document = m_target->textDocument();
    double bottom = 0;
    for (QTextBlock block = document->begin(); block.isValid() && tops.size() < mostLines; block = block.next()) {
        const QRectF box = document->documentLayout()->blockBoundingRect(block);
        tops.append(box.top());
        bottom = box.bottom();
    }
    return tops << bottom;
}

int ModelHighlighter::positionOfLine(int line) const {
    return m_target->textDocument()->findBlockByNumber(line - 1).position();
}

} // namespace clab
