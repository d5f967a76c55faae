// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-RG6AB77P.js";import"./chunk-ZA27YXBA.js";import"./chunk-SGWPZMPH.js";export{r as styles,o as view};
