#include "app/export/svg_finish.h"

#include <QFile>
#include <QRegularExpression>

namespace clab {
namespace {

/// Browsers take the fonts from the file. Other programs take the nearest that they have.
QString fontFacesFor(const QString& svg) {
    struct Face {
        QString family, file, weight, style;
    };
    QString faces;
    for (const Face& face : {Face{"Lab Sans", "LabSans-Regular", "400", "normal"},
                             {"Lab Sans", "LabSans-Bold", "700", "normal"},
                             {"Lab Serif", "LabSerif-Regular", "400", "normal"},
                             {"Lab Serif", "LabSerif-Italic", "400", "italic"}}) {
        const QRegularExpression use(QString(R"(<text [^>]*"%1"[^>]*font-weight="%2" font-style="%3")")
                                         .arg(face.family, face.weight, face.style));
        if (QFile font(":/assets/fonts/" + face.file + ".ttf"); svg.contains(use) && font.open(QIODevice::ReadOnly))
            faces += QString("@font-face { font-family: '%1'; font-weight: %2; font-style: %3; src: "
                             "url(data:font/ttf;base64,%4); }\n")
                         .arg(face.family, face.weight, face.style, font.readAll().toBase64());
    }
    return "<style type=\"text/css\">\n" + faces + "</style>\n";
}

} // namespace

QByteArray finishedSvg(const QByteArray& generated, const QString& title) {
    // Qt cuts a text wherever its script changes, and in another font the pieces would collide. A Box draws at y = 0.
    static const QRegularExpression cut(R"(</text>\s*<text [^>]* y="0"[^>]*>)");
    static const QRegularExpression heading("<title>.*</title>\n|<desc>.*</desc>\n");
    QString svg = QString::fromUtf8(generated).remove(cut).remove(heading);
    const QString faces = fontFacesFor(svg);
    svg.replace("font-family=\"Lab Sans\"",
                "font-family=\"'Lab Sans', 'Noto Sans', 'Open Sans', Arial, 'Liberation Sans', sans-serif\"");
    svg.replace("font-family=\"Lab Serif\"", "font-family=\"'Lab Serif', 'Noto Serif', Georgia, serif\"");
    // Ours, as only some versions of Qt escape one.
    svg.insert(svg.indexOf("<defs>"),
               "<title>" + title.toHtmlEscaped() + "</title>\n<desc>Constraint Lab</desc>\n" + faces);
    return svg.toUtf8();
}

} // namespace clab
