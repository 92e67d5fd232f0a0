VARYING vec2 unit;
VARYING vec2 cells;

void MAIN()
{
    unit = VERTEX.xy;
    cells = VERTEX.xy / style.x;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
