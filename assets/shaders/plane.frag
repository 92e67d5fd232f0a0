// A round sheet with a grid, which can fade out towards its rim.
VARYING vec2 unit;
VARYING vec2 cells;

void MAIN()
{
    vec2 pixels = abs(fract(cells + 0.5) - 0.5) / (fwidth(cells) + 1e-9);
    float onLine = clamp(1.1 - min(pixels.x, pixels.y), 0.0, 1.0);
    vec4 paint = mix(vec4(sheetPaint.rgb, 1.0) * sheetPaint.a, vec4(linePaint.rgb, 1.0) * linePaint.a, onLine);
    FRAGCOLOR = paint * (1.0 - smoothstep(solidShare, 1.001, length(unit)));
}
