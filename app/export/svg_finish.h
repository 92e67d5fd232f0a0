#pragma once

#include <QString>

namespace clab {

/// Makes what QSvgGenerator wrote fit to hand on: with a title, and with texts that stay whole and keep their fonts.
QByteArray finishedSvg(const QByteArray& generated, const QString& title);

} // namespace clab
