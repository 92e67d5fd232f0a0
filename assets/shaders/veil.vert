VARYING vec3 place;
VARYING vec3 outward;
VARYING vec3 viewNormal;

void MAIN()
{
    place = VERTEX;
    outward = NORMAL;
    viewNormal = mat3(VIEW_MATRIX) * NORMAL;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
