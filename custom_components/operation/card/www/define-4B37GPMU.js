// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-V6XZVSIM.js";import"./chunk-7UR7OSHJ.js";import"./chunk-UWVTYTR6.js";export{r as styles,o as view};
