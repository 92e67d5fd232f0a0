// A see-through surface of any shape. Lines of constant x, y and z show its form, and an open one fades at its rim.
// style: the spacing of the lines, and 1 if it fades. extent: the centre and the radius of what is shown.
VARYING vec3 place;
VARYING vec3 outward;
VARYING vec3 viewNormal;

void MAIN()
{
    vec3 cells = place / style.x;
    vec3 pixels = abs(fract(cells + 0.5) - 0.5) / (fwidth(cells) + 1e-9);
    // A plane that the surface lies in or touches draws no line.
    vec3 lines = clamp(1.1 - pixels, 0.0, 1.0) * smoothstep(0.02, 0.2, 1.0 - outward * outward);
    float slant = 1.0 - abs(normalize(viewNormal).z);
    float cover = paint.a * (0.7 + 1.3 * slant * slant + 1.6 * max(lines.x, max(lines.y, lines.z)));
    FRAGCOLOR = vec4(paint.rgb, 1.0) * cover * (1.0 - style.y * smoothstep(0.66, 0.9, length((place - extent.xyz) / extent.w)));
}
