#pragma once

#include "app/style/palette.h"
#include "app/typeset/box.h"
#include "core/model/textbook.h"

namespace clab {

/// Sets an equation as a book would: italic letters, fractions, roots, powers and no more brackets than it needs.
/// A sum that is wider than `room` goes on in further rows.
Box typeset(const Textbook& book, const Textbook::Line& line, const Palette& palette, int fontSize, double room);

} // namespace clab
