// A round sheet with a grid, which can fade out towards its rim.
// style: the spacing of the grid, and the radius at which it starts to fade.
VARYING vec2 unit;
VARYING vec2 cells;

void MAIN()
{
    vec2 pixels = abs(fract(cells + 0.5) - 0.5) / (fwidth(cells) + 1e-9);
    float onLine = clamp(1.1 - min(pixels.x, pixels.y), 0.0, 1.0);
    vec4 colour = mix(vec4(paint.rgb, 1.0) * paint.a, vec4(secondPaint.rgb, 1.0) * secondPaint.a, onLine);
    FRAGCOLOR = colour * (1.0 - smoothstep(style.y, 1.001, length(unit)));
}
