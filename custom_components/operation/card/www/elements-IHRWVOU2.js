// Built from frontend/ by `npm run build`. Do not edit.
import{Qa as a}from"./chunk-W46NC44U.js";export{a as register};
